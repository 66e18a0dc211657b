import type { ObjectId } from "@hvcr/schemas";
import { NOTHING, type Things, thingsOf } from "../things.js";
import type { Reliance, Worlds } from "../worlds/worlds.js";

/** "Without these things, which blocks would have fallen?", or "Which things would have saved this block?" */
export interface SetQuestion {
  kind: "without" | "saving";
  /** What is taken away, or the block to be saved. */
  subjects: ObjectId[];
  options: ObjectId[];
  answer: Things;
  reliances: Reliance[];
}

export function without(worlds: Worlds, subjects: ObjectId[]): SetQuestion {
  const removed = thingsOf(subjects);
  const options = worlds.blocks.filter((block) => !subjects.includes(block));
  const reliances = [{ removed, blocks: thingsOf(options) }];
  return { kind: "without", subjects, options, answer: worlds.outcome(removed).fallen, reliances };
}

/** @param things Those that may be taken away. */
export function saving(worlds: Worlds, block: ObjectId, things: readonly ObjectId[]): SetQuestion {
  const options = things.filter((thing) => thing !== block);
  const answer = thingsOf(options.filter((thing) => !worlds.falls(block, thingsOf([thing]))));
  const reliances = [[], ...options.map((thing) => [thing])].map((gone) => ({
    removed: thingsOf(gone),
    blocks: thingsOf([block]),
  }));
  return { kind: "saving", subjects: [block], options, answer, reliances };
}

/**
 * Whether taking away a block, which is the last of some things, changes the fate of another. What becomes of a build
 * that no ball reaches can be worked out from a still picture, so that counts only when a ball is taken away too.
 */
export function isTelling(worlds: Worlds, gone: readonly ObjectId[]): boolean {
  const [block, balls] = [gone.at(-1) as ObjectId, gone.slice(0, -1)];
  if (balls.length === 0 && !worlds.balls.some((ball) => worlds.reach(ball).has(block))) return false;
  const changed = worlds.outcome(thingsOf(gone)).fallen ^ worlds.outcome(thingsOf(balls)).fallen;
  return (changed & ~thingsOf([block])) !== NOTHING;
}
