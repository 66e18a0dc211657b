import { TARGET } from "../diagram.js";
import { type Clock, type Line, leastGap, paceOf, pointAt, resting } from "./line.js";

/** Metres between objects that are not meant to meet. It covers jitter and the error of the closed forms. */
const CLEARANCE = 0.27;

/** A set of worlds, with a bit for each. The lowest is the video's own. */
export type WorldSet = bigint;
const FACTUAL: WorldSet = 1n;

export const TARGET_AT_REST = resting({ x: 0, y: 0 });

/** A stretch of one object's motion, and the worlds in which it takes place. */
export interface Segment {
  role: string;
  line: Line;
  /** Its start and end, on the clock. */
  from: number;
  to: number;
  worlds: WorldSet;
  /** The planned meetings at its ends, at which it may touch another. */
  meetings: readonly string[];
  /** The object has played its part. */
  spent: boolean;
}

/** Searches make segments by the hundred thousand, and are much quicker when one function makes them all. */
export function segment(
  role: string,
  line: Line,
  from: number,
  to: number,
  worlds: WorldSet,
  meetings: readonly string[] = [],
  spent = false,
): Segment {
  return { role, line, from, to, worlds, meetings, spent };
}

/** A segment whose object comes to rest on it is two. */
export function splitAtStop(whole: Segment, clock: Clock): Segment[] {
  const { role, line, from, to, worlds, meetings, spent } = whole;
  const stop = Math.max(from, clock.stop(line));
  if (stop >= to || paceOf(line) === 0) return [whole];
  return [
    segment(role, line, from, stop, worlds, meetings, spent),
    segment(role, resting(pointAt(line, stop)), stop, to, worlds, meetings, spent),
  ];
}

/**
 * Whether two segments come too close, in a world that has both, other than at a planned meeting.
 *
 * @param end The end of the clip, on the clock.
 */
export function clash(a: Segment, b: Segment, clock: Clock, end: number): boolean {
  if (a.role === b.role) return false;
  // What happens after the clip matters only if it could still stir the target.
  const horizon = a.line === TARGET_AT_REST || b.line === TARGET_AT_REST ? 1 / clock.rate : end;
  const from = Math.max(a.from, b.from);
  const to = Math.min(a.to, b.to, horizon);
  if (from > to || leastGap(a.line, b.line, from, to) >= CLEARANCE) return false;
  // Two spent objects may bump in an imagined world, since no answer follows them. The video itself stays clean.
  const isHarmless = a.spent && b.spent && a.role !== TARGET && b.role !== TARGET;
  const shared = isHarmless ? a.worlds & b.worlds & FACTUAL : a.worlds & b.worlds;
  return shared !== 0n && !a.meetings.some((meeting) => b.meetings.includes(meeting));
}
