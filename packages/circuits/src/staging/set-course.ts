import type { Leg } from "../legs.js";
import { between, type Draws } from "./aim.js";
import type { Layout } from "./layout.js";
import { distance, headingOf, type Line, leastGap, lineThrough, paceOf, pointAt, stepped } from "./line.js";

/** Metres by which a path that is off course misses: plain to see, and no more, since the less siblings differ the less a frame tells. */
const MISS = [0.33, 0.45] as const;
/** Metres by which a path is moved at a time, and at most. */
const STEP = 0.05;
const FARTHEST = 2.5;
/** Radians by which a path may turn for each metre that it is moved aside, so that the moment at which siblings agree varies. */
const TURN = 0.08;

/** Puts a well-aimed line on its leg's course, or gives nothing if these draws cannot. */
export function setCourse(layout: Layout, leg: Leg, line: Line, draws: Draws): Line | undefined {
  if (leg.course === "on") return line;
  const miss = between(...MISS, draws.miss);
  if (leg.course === "short") return stoppingShort(layout, leg, line, miss, draws.pivot);
  const [start, other, tau] = [layout.tau(leg.launcher), layout.aimedAt(leg), layout.tau(leg)];
  if (leg.course !== "wide") {
    const delayed = (metres: number): Line => ({ ...line, ...stepped(line, headingOf(line), -metres) });
    return firstToMiss((metres) => [delayed(leg.course === "late" ? metres : -metres)], other, start, miss);
  }
  // A fork is laid out to meet a path at one place, so that path turns about it.
  const fixed = leg.blocker?.before ?? leg.blocker?.launcher?.before;
  const lever = paceOf(line) * (tau - layout.tau(leg.blocker));
  const aside = (metres: number): Line =>
    fixed
      ? swung(line, layout.tau(leg.blocker), metres / lever)
      : swung(
          { ...line, ...stepped(line, headingOf(line) + Math.PI / 2, metres) },
          tau,
          metres * between(-TURN, TURN, draws.pivot),
        );
  return firstToMiss((metres) => [aside(metres), aside(-metres)], other, start, miss);
}

/** The least altered line that stays some metres from another. */
export function firstToMiss(
  altered: (metres: number) => Line[],
  other: Line,
  start: number,
  miss: number,
): Line | undefined {
  for (let metres = STEP; metres < FARTHEST; metres += STEP) {
    const line = altered(metres).find((each) => leastGap(each, other, start, Number.POSITIVE_INFINITY) >= miss);
    if (line) return line;
  }
  return undefined;
}

/** Turns a line about where it is at `tau`. */
function swung(line: Line, tau: number, angle: number): Line {
  return lineThrough(pointAt(line, tau), tau, headingOf(line) + angle, paceOf(line));
}

/** It starts farther back by a share of the shortfall, and slower by the rest, so that neither alone is a clue. */
function stoppingShort(layout: Layout, leg: Leg, line: Line, miss: number, share: number): Line | undefined {
  const { clock, seconds } = layout.plan;
  const start = layout.tau(leg.launcher);
  const shortfall = distance(pointAt(line, layout.tau(leg)), pointAt(line, clock.stop(line))) + miss;
  const pace = paceOf(line) - ((1 - share) * shortfall) / (1 / clock.rate - start);
  const short = lineThrough(
    stepped(pointAt(line, start), headingOf(line), -share * shortfall),
    start,
    headingOf(line),
    pace,
  );
  const stop = clock.stop(short);
  return pace > 0 && stop > clock.tau(layout.seconds(leg.launcher) + 1) && stop < clock.tau(seconds - 0.5)
    ? short
    : undefined;
}
