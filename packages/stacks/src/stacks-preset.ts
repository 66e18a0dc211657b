import { definePreset, type Preset } from "@hvcr/scenario-kit";
import { STRUCTURES, type StructureName } from "./causes/name-structure.js";
import { describeStack } from "./describe-stack.js";
import { LEVEL_PLANS, LEVELS, type Level } from "./levels.js";
import { findStack } from "./search/find-stack.js";
import { stackEpisodes } from "./stack-episodes.js";

/** The structure that a level's video of some index must hold. They take turns, so a rare one is as frequent as any. */
export function structureAt(level: Level, index: number): StructureName {
  const possible = STRUCTURES.filter((name) => name !== "double-prevention" || LEVEL_PLANS[level].balls >= 3);
  // Each level starts at another, so that a small run has some of each.
  return possible[(index + 2 * level) % possible.length] as StructureName;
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
