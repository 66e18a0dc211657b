// What could be said from the video's own events or from a still picture, with no blow imagined. No such guess should
// answer most of a video's set questions, just as its yes/no questions should be Yes as often as No.
import type { ObjectId } from "@hvcr/schemas";
import { cross } from "d3-array";
import { borneBy } from "../layout/bearers.js";
import { NOTHING, type Things, thingsOf } from "../things.js";
import type { Worlds } from "../worlds/worlds.js";
import type { SetQuestion } from "./set-questions.js";

/** For each guess at what falls without some things, in a fixed order, the blocks that it names. */
function guessesWithout(worlds: Worlds, gone: readonly ObjectId[]): Things[] {
  const { fallen } = worlds.outcome();
  const reachedBy = (balls: readonly ObjectId[]): Things =>
    thingsOf(balls.flatMap((ball) => [...worlds.reach(ball).keys()]));
  const byGone = reachedBy(worlds.balls.filter((ball) => gone.includes(ball)));
  const byOthers = reachedBy(worlds.balls.filter((ball) => !gone.includes(ball)));
  const borne = thingsOf(gone.flatMap((thing) => borneBy(thing, worlds.bearing)));
  const withoutBlocks = [(guess: Things) => guess, (guess: Things) => guess & ~borne, (guess: Things) => guess | borne];
  const guesses = cross([fallen, fallen & ~byGone, fallen & byOthers], withoutBlocks, (guess, mend) => mend(guess));
  const unstruck = worlds.outcome(thingsOf([...worlds.balls, ...gone])).fallen;
  return [unstruck, ...guesses].map((guess) => guess & ~thingsOf(gone));
}

/** The places in that order of the guesses that answer a question. */
export function luckyGuesses(worlds: Worlds, { kind, subjects, options, answer }: SetQuestion): number[] {
  const replies = kind === "without" ? guessesWithout(worlds, subjects) : guessesToSave(worlds, subjects, options);
  return replies.flatMap((reply, at) => (reply === answer ? [at] : []));
}

function guessesToSave(worlds: Worlds, block: readonly ObjectId[], things: readonly ObjectId[]): Things[] {
  const each = things.map((thing) => guessesWithout(worlds, [thing]));
  return (each[0] ?? []).map((_, at) =>
    thingsOf(things.filter((_, place) => ((each[place]?.[at] as Things) & thingsOf(block)) === NOTHING)),
  );
}
