import type { Interval } from "../score/cluster-interval.js";
import type { Difference } from "../score/paired-difference.js";
import type { Scores } from "../score/scores.js";

/** One accuracy of one model under one condition, over all its repeats. */
export interface MeasureScore {
  /** From 0 to 1. */
  accuracy: number;
  /** Over videos or families. A repeat shows no new video, so it does little to narrow this. */
  interval: Interval | null;
  /** The questions or pairs that it rests on, each counted once. */
  total: number;
  /** The accuracy of each repeat that has one. */
  byRepeat: number[];
  /** The sample standard deviation of those. Null with a single repeat. */
  spread: number | null;
  /** Over the same model's first condition, on what both answered. */
  gain?: Difference & { over: string };
}

/** One model under one condition. */
export interface ComparedRun {
  model: string;
  condition: string;
  /** By the key of their measure. */
  figures: Record<string, MeasureScore>;
  /** All the scores of each repeat. */
  repeats: Scores[];
}

/** Several runs on one dataset. */
export interface Comparison {
  dataset: string;
  /** Those for which some run has a figure. */
  measures: { key: string; label: string }[];
  runs: ComparedRun[];
  /** One for each incomplete run. */
  warnings: string[];
  notes: string[];
}
