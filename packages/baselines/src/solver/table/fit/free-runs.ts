// What can be read from the stretches in which an object touches nothing. There it moves evenly along a straight line
// on the clock τ = (1 - e^(-kt)) / k, where k is the rate at which speed decays.
import { add, distance, dot, length, scale, subtract } from "@hvcr/physics-sim/vector";
import type { Vector2 } from "@hvcr/schemas";
import { mean, median, pairs, sum } from "d3-array";

/** A detection on the table. */
export interface TablePoint {
  time: number;
  position: Vector2;
}

export interface FreeRun {
  /** At time 0. */
  position: Vector2;
  velocity: Vector2;
  /** How many of the first points lie on it. Any two do. */
  count: number;
}

/** m/s. A slower object may be braking, which the clock does not allow for. */
const COASTING = 0.45;
/** The cosine of the largest turn that measuring errors could cause. */
const STRAIGHT = Math.cos(0.05);
/** Metres by which a point may miss a run and still be on it. */
const ON_RUN = 0.025;
const USUAL_DAMPING = 0.15;

export function boundDamping(damping: number): number {
  return Math.min(0.9, Math.max(0.005, damping));
}

export function tau(time: number, damping: number): number {
  const rate = -Math.log(1 - damping);
  return (1 - Math.exp(-rate * time)) / rate;
}

/** The median loss of speed from one interval to the next, wherever an object keeps its heading. */
export function measureDamping(paths: readonly (readonly TablePoint[])[]): number {
  const dampings = paths.flatMap((points) => {
    const intervals = pairs(points, (from, to) => ({
      time: (from.time + to.time) / 2,
      velocity: scale(subtract(to.position, from.position), 1 / (to.time - from.time)),
    }));
    return pairs(intervals).flatMap(([early, late]) => {
      const [before, after] = [length(early.velocity), length(late.velocity)];
      const isFree = after > COASTING && dot(early.velocity, late.velocity) > STRAIGHT * before * after;
      return isFree ? [1 - (after / before) ** (1 / (late.time - early.time))] : [];
    });
  });
  return boundDamping(median(dampings) ?? USUAL_DAMPING);
}

/** The run that an object starts on: the line through its first points, for as long as it foretells the next. */
export function firstRun(points: readonly TablePoint[], damping: number): FreeRun {
  let run = lineThrough(points.slice(0, 2), damping);
  for (const { time, position } of points.slice(2)) {
    if (distance(position, add(run.position, scale(run.velocity, tau(time, damping)))) > ON_RUN) break;
    run = lineThrough(points.slice(0, run.count + 1), damping);
  }
  return run;
}

function lineThrough(points: readonly TablePoint[], damping: number): FreeRun {
  const middle = mean(points, ({ time }) => tau(time, damping)) as number;
  const lag = ({ time }: TablePoint): number => tau(time, damping) - middle;
  const regress = (axis: 0 | 1): Vector2 => {
    const slope = sum(points, (point) => lag(point) * point.position[axis]) / sum(points, (point) => lag(point) ** 2);
    return [(mean(points, ({ position }) => position[axis]) as number) - slope * middle, slope];
  };
  const [[x, vx], [y, vy]] = [regress(0), regress(1)];
  return { position: [x, y], velocity: [vx, vy], count: points.length };
}
