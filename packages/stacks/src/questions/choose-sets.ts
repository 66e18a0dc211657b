import type { ObjectId, Random } from "@hvcr/schemas";
import { cross, sort } from "d3-array";
import { idsOf, thingsOf } from "../things.js";
import type { Reliance, Worlds } from "../worlds/worlds.js";
import { demeritBeside } from "./demerit.js";
import { luckyGuesses } from "./guesses.js";
import { isTelling, type SetQuestion, saving, without } from "./set-questions.js";

const SETS = 3;

/** What a scene's questions may be about. */
export interface Subjects {
  /** For each volley that has any, the balls without which another has a blow to deal that the video does not show. */
  openers: ObjectId[][];
  /** The blocks that may be taken away. */
  supports: ObjectId[];
}

/**
 * Chooses a video's set questions among those that pass a test. One frees a hidden blow, and where there are two pairs
 * of balls, one frees a blow of each. The rest are those that are hardest to guess.
 * @returns Nothing if too few pass.
 */
export function chooseSets(
  worlds: Worlds,
  { openers, supports }: Subjects,
  passes: (reliances: Reliance[]) => boolean,
  random: Random,
): SetQuestion[] | undefined {
  const chosen: SetQuestion[] = [];

  /** Adds the best of some questions that passes, if any does. */
  function take(candidates: readonly SetQuestion[]): boolean {
    const isAsked = ({ kind, subjects }: SetQuestion): boolean =>
      chosen.some((other) => other.kind === kind && thingsOf(other.subjects) === thingsOf(subjects));
    const unasked = candidates.filter((question) => !isAsked(question));
    const best = sort(unasked, demeritBeside(worlds, chosen)).find(({ reliances }) => passes(reliances));
    if (best) chosen.push(best);
    return best !== undefined;
  }

  const removing = (removals: readonly ObjectId[][]): SetQuestion[] =>
    random.shuffle(removals).map((gone) => without(worlds, gone));
  const alone = (things: readonly ObjectId[]): ObjectId[][] => things.map((thing) => [thing]);

  const [first = [], second = []] = openers;
  take(removing(cross(first, second)));
  if (!take(removing(alone(openers.at(-1) ?? [])))) return undefined;

  const { balls } = worlds;
  const things = [...balls, ...supports];
  const withOddBall = balls.length === 3 ? cross(first, balls.slice(2)).filter(([one, odd]) => one !== odd) : [];
  // The kinds are shuffled apart, so that one with many questions is not asked more often than the others.
  const rest = random.shuffle([
    removing([...alone(balls), ...withOddBall]),
    removing([...alone(supports).filter((gone) => isTelling(worlds, gone)), ...cross(openers.flat(), supports)]),
    random.shuffle(idsOf(worlds.outcome().fallen)).map((block) => saving(worlds, block, things)),
  ]);
  while (chosen.length < SETS) if (!take(rest.flat())) return undefined;
  // Two balls have so few worlds that some guess answers one of the three, so one more is asked that none answers.
  if (balls.length === 2) take(rest.flat().filter((question) => luckyGuesses(worlds, question).length === 0));
  return chosen;
}
