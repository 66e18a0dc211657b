import type { ObjectId } from "@hvcr/schemas";

/**
 * A scene with things taken away, as far as an episode needs to know it. One event, such as falling, may or may not
 * happen to each of some objects, and the lab makes a goal of that. The lab asks about a world many times, so keep it.
 */
export interface EpisodeWorlds {
  /**
   * What an agent may take away, under a noun for each kind that its name gives away, such as "ball" and "block". A plan
   * must leave one of each kind. The lab runs every world without up to three of them, so offer at most eight or so.
   */
  removable: Readonly<Record<string, readonly ObjectId[]>>;
  /** The objects that a goal may be about. */
  watched: ObjectId[];
  /** Each completes "The red block must…", as "end on the floor" and "stay off the floor" do. */
  words: { happens: string; doesNot: string };
  /** Sentences that the agent is told, on the scene's laws and on what the words mean. */
  rules: readonly string[];
  /** Among how many scenes the lab may look for the goal that it wants. Default 1, which suits scenes that are slow to find. */
  scenes?: number;
  happens(object: ObjectId, removed: readonly ObjectId[]): boolean;
  /** Whether these objects' fates in that world survive what a viewer cannot know. */
  isSteady(objects: readonly ObjectId[], removed: readonly ObjectId[]): boolean;
}
