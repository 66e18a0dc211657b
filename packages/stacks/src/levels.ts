import type { StructureName } from "./causes/name-structure.js";

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export interface LevelPlan {
  balls: number;
  /** The least and the most. */
  blocks: readonly [number, number];
  /** How many towers, lintels and the like the blocks may make. */
  builds: readonly number[];
  /** How many blocks questions may take away, at most. Each doubles the number of worlds. */
  supports: number;
  /** The structures that its videos hold, in turn. */
  turns: readonly StructureName[];
}

const OF_TWO_BALLS = ["single-cause", "prevention", "overdetermination", "preemption", "joint-causes"] as const;

// Two balls that stop each other hide two blows, and any other pair one, so the first level has prevention twice. The
// three balls of double prevention leave no room for a second pair, so the last level has it half as often.
export const LEVEL_PLANS: Readonly<Record<Level, LevelPlan>> = {
  1: { balls: 2, blocks: [5, 7], builds: [2], supports: 2, turns: [...OF_TWO_BALLS, "prevention"] },
  2: { balls: 3, blocks: [8, 10], builds: [3], supports: 2, turns: [...OF_TWO_BALLS, "double-prevention"] },
  3: {
    balls: 4,
    blocks: [11, 12],
    builds: [3, 4, 4],
    supports: 1,
    turns: [...OF_TWO_BALLS, "double-prevention", ...OF_TWO_BALLS],
  },
};
