import { definePreset, type Preset } from "@hvcr/scenario-kit";
import type { StructureName } from "./causes/name-structure.js";
import { describeStack } from "./describe-stack.js";
import { LEVEL_PLANS, LEVELS, type Level } from "./levels.js";
import { findStack } from "./search/find-stack.js";
import { stackEpisodes } from "./stack-episodes.js";

/** The structure that a level's video of some index must hold. They take turns, so none is left out for being hard to find. */
export function structureAt(level: Level, index: number): StructureName {
  const { turns } = LEVEL_PLANS[level];
  // Each level starts at another, so that a small run has some of each.
  return turns[(index + 2 * level) % turns.length] as StructureName;
}

/** Balls thrown at stacked blocks. Nothing is staged from a causal model: each scene's is found by simulation. */
export const stacksPreset: Preset = definePreset({
  name: "stacks",
  worlds: ["room"],
  levels: LEVELS,
  count: 100,
  episodes: stackEpisodes,
  async videos({ random, index, ...job }) {
    const level = job.level as Level;
    const stack = await findStack({ level, structure: structureAt(level, index), random: random.fork("scene") });
    return [{ ...describeStack(stack, random.fork("questions")), attempts: stack.layouts }];
  },
});
