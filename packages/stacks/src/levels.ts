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

// A single cause and preemption are twins, as are overdetermination and joint causes, so each two come equally often.
// The last two are balls at a wall, which has few outcomes, so they come less often than the first.
const FOLLOWED = ["single-cause", "prevention", "preemption"] as const;
const OF_TWO_BALLS = [...FOLLOWED, "overdetermination", "joint-causes", ...FOLLOWED] as const;

export const LEVEL_PLANS: Readonly<Record<Level, LevelPlan>> = {
  // With only two balls, those that cross leave the most that one frame cannot tell, and two at a wall too little.
  1: {
    balls: 2,
    blocks: [6, 8],
    builds: [2, 3],
    supports: 3,
    turns: [...FOLLOWED, "prevention", ...FOLLOWED],
  },
  // Here a single cause is the twin of prevention too.
  2: {
    balls: 3,
    blocks: [8, 10],
    builds: [3],
    supports: 2,
    turns: ["double-prevention", "single-cause", ...OF_TWO_BALLS, "double-prevention", "single-cause"],
  },
  // The three balls of double prevention leave no room for a second pair, so this level has less of it.
  3: {
    balls: 4,
    blocks: [11, 12],
    builds: [3, 4, 4],
    supports: 1,
    turns: [...OF_TWO_BALLS, "double-prevention", "prevention", ...OF_TWO_BALLS],
  },
};
