import type { Simulator } from "@hvcr/physics-sim";
import { distance, length } from "@hvcr/physics-sim/vector";
import type { Vector2 } from "@hvcr/schemas";
import { least, sum } from "d3-array";
import { robustCost } from "../../least-squares.js";
import type { Detection, Tracking } from "../see/track-objects.js";
import { type Estimate, type Launch, positionAt, sceneOf } from "./estimate.js";
import { firstRun, measureDamping, type TablePoint, tau } from "./free-runs.js";
import { unseenBounce } from "./unseen-bounce.js";

/** m/s. Anything slower is at rest, and only seems to move. */
const AT_REST = 0.12;
/** Metres by which a right guess may miss the third frame. */
const GUESS_ERROR = 0.04;

/** A scene from each object's first free run, close enough for least squares to start from. */
export function firstGuess({ camera, tracks }: Tracking, simulator: Simulator): Estimate {
  const paths = tracks.map(({ detections }) =>
    detections.map(({ time, pixel }) => ({ time, position: camera.toTable(pixel) })),
  );
  const damping = measureDamping(paths);
  const doubtful: number[] = [];
  const launches = tracks.map(({ color, shape, detections }, id): Launch => {
    const { position, velocity, count } = firstRun(paths[id] as TablePoint[], damping);
    if (count === 2 && detections[0]?.time === 0) doubtful.push(id);
    const yaw = meanYaw(detections.slice(0, count - 1));
    return { color, shape, position, velocity: restIfSlow(velocity), yaw };
  });
  return withUnseenBounces({ camera, damping, launches }, paths, doubtful, simulator);
}

function restIfSlow(velocity: Vector2): Vector2 {
  return length(velocity) < AT_REST ? [0, 0] : velocity;
}

/** A cube looks the same after a quarter turn. */
function meanYaw(detections: readonly Detection[]): number {
  const total = (part: (angle: number) => number): number => sum(detections, ({ yaw }) => part(4 * yaw));
  return Math.atan2(total(Math.sin), total(Math.cos)) / 4;
}

/**
 * When frames are few, two objects may collide before the second, and the line through their first two points is then
 * no run at all. Each pair of such objects is tried as having bounced, and the third frame decides.
 */
function withUnseenBounces(guess: Estimate, paths: TablePoint[][], doubtful: number[], simulator: Simulator): Estimate {
  const checks = doubtful.flatMap((id) => (paths[id] as TablePoint[]).slice(1, 3).map((each) => ({ id, ...each })));
  const cost = (estimate: Estimate): number => {
    const rollout = simulator(sceneOf(estimate, Math.max(0, ...checks.map(({ time }) => time))));
    const misses = checks.map(({ id, time, position }) => distance(positionAt(rollout, id, time), position));
    return robustCost(misses.map((miss) => miss / GUESS_ERROR));
  };
  const rivals = doubtful.flatMap((a) =>
    doubtful.flatMap((b) => {
      const velocities = a < b && bounceBetween(paths[a] as TablePoint[], paths[b] as TablePoint[], guess.damping);
      if (!velocities) return [];
      const launches = guess.launches.map((launch, id) => {
        const velocity = velocities[[a, b].indexOf(id)];
        return velocity ? { ...launch, velocity: restIfSlow(velocity) } : launch;
      });
      return [{ estimate: { ...guess, launches }, settled: [a, b] }];
    }),
  );
  const best = least([{ estimate: guess, settled: [] as number[] }, ...rivals], ({ estimate }) => cost(estimate));
  if (!best || best.estimate === guess) return guess;
  const unsettled = doubtful.filter((id) => !best.settled.includes(id));
  return withUnseenBounces(best.estimate, paths, unsettled, simulator);
}

/** From the first frame to the next that shows both. One may hide the other as they meet. */
function bounceBetween(
  a: readonly TablePoint[],
  b: readonly TablePoint[],
  damping: number,
): [Vector2, Vector2] | undefined {
  const [before, after] = a.flatMap(({ time, position }) =>
    b.filter((point) => point.time === time).map((point) => ({ time, a: position, b: point.position })),
  );
  return before && after && unseenBounce([before.a, after.a], [before.b, after.b], tau(after.time, damping));
}
