import type { ObjectId } from "@hvcr/schemas";
import { type Things, thingsOf } from "../things.js";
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
