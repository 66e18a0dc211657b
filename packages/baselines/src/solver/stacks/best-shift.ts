import { minIndex } from "d3-array";

/** Pixels between the tones of a profile across an edge. */
export const STEP = 0.5;
/** The weight of each part of a tone. Compression blurs the two that give the hue. */
export const WEIGHTS = [1, 0.5, 0.5];

/** Levels by which compression changes a tone, and pixels by which it moves even the sharpest edge. */
const NOISE = { tone: 3, edge: 0.15 };

/** Pixels by which an edge lies beyond where it was expected, and their standard error. */
export interface Shift {
  by: number;
  error: number;
}

/**
 * Where a profile matches best, unless that is at either end of the search.
 * @param misfits Sums of squared levels, a step apart, with no shift in the middle.
 */
export function bestShift(misfits: readonly number[]): Shift | undefined {
  const best = minIndex(misfits);
  const [before, least, after] = [misfits[best - 1], misfits[best] as number, misfits[best + 1]];
  if (before === undefined || after === undefined) return undefined;
  // A parabola through the three gives the place, and its curvature how well that is known.
  const curvature = before - 2 * least + after;
  const by = (best - (misfits.length - 1) / 2 + (before - after) / (2 * curvature)) * STEP;
  const error = Math.hypot(NOISE.edge, STEP * Math.sqrt((4 * NOISE.tone ** 2 + least / 2) / curvature));
  return Number.isFinite(by + error) ? { by, error } : undefined;
}
