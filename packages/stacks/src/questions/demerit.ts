import type { ObjectId } from "@hvcr/schemas";
import { sum } from "d3-array";
import { idsOf, NOTHING } from "../things.js";
import type { Worlds } from "../worlds/worlds.js";
import { luckyGuesses } from "./guesses.js";
import { isTelling, type SetQuestion } from "./set-questions.js";

/** What counts against a set question. The weights only rank questions, and were set by the audit's floor at level 1. */
const AGAINST = {
  /** Some guess answers it. */
  guessable: 1,
  /** For each guess that answers another question of its video too. */
  guessedAgain: 1,
  /** It takes away only balls, and nothing falls. */
  nothingFalls: 1,
  /** It is about a block, and one thing is right. A still picture mostly tells which. */
  oneThing: 3,
  sameAnswer: 0.6,
  sameForm: 0.4,
  /** The block that it takes away changes nothing. Some such are wanted, or a block's being named would say that it matters. */
  idleBlock: 0.3,
} as const;

/** Gives how little a question would add to those already chosen for its video. */
export function demeritBeside(worlds: Worlds, chosen: readonly SetQuestion[]): (question: SetQuestion) => number {
  const isBall = (thing: ObjectId): boolean => worlds.balls.includes(thing);
  const formOf = ({ kind, subjects }: SetQuestion): string => [kind, ...subjects.map(isBall)].join();
  const spent = chosen.flatMap((other) => luckyGuesses(worlds, other));
  return (question) => {
    const { kind, subjects, answer } = question;
    const isOfBalls = subjects.every(isBall);
    const lucky = luckyGuesses(worlds, question);
    const counts: Record<keyof typeof AGAINST, number | boolean> = {
      guessable: lucky.length > 0,
      guessedAgain: spent.filter((guess) => lucky.includes(guess)).length,
      nothingFalls: isOfBalls && answer === NOTHING,
      oneThing: !isOfBalls && idsOf(answer).length === 1,
      sameAnswer: chosen.some((other) => other.kind === kind && other.answer === answer),
      sameForm: chosen.some((other) => formOf(other) === formOf(question)),
      idleBlock: kind === "without" && !isOfBalls && !isTelling(worlds, subjects),
    };
    return sum(Object.entries(AGAINST), ([name, weight]) => weight * Number(counts[name as keyof typeof AGAINST]));
  };
}
