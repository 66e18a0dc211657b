// An estimate as the list of numbers that least squares varies.
import { length } from "@hvcr/physics-sim/vector";
import { PinholeCamera } from "../pinhole-camera.js";
import type { Estimate } from "./estimate.js";
import { boundDamping } from "./free-runs.js";

/**
 * The simulator finds a contact up to a step late, which makes paths rough on the scale of a few millimetres. Each of
 * these steps moves a collision by more than that.
 */
const STEPS = { elevation: 0.1, distance: 0.02, damping: 0.004, position: 0.012, velocity: 0.01, yaw: 0.025 };

/** Rebuilds an estimate with each free number replaced. An object at rest stays so, and only a cube has a yaw. */
function mapParameters(
  { camera, damping, launches }: Estimate,
  map: (value: number, step: number) => number,
): Estimate {
  return {
    camera: new PinholeCamera(
      camera.size,
      map(camera.elevation, STEPS.elevation),
      map(camera.distance, STEPS.distance),
    ),
    damping: boundDamping(map(damping, STEPS.damping)),
    launches: launches.map(({ color, shape, position, velocity, yaw }) => ({
      color,
      shape,
      position: [map(position[0], STEPS.position), map(position[1], STEPS.position)],
      velocity: length(velocity) > 0 ? [map(velocity[0], STEPS.velocity), map(velocity[1], STEPS.velocity)] : velocity,
      yaw: shape === "cube" ? map(yaw, STEPS.yaw) : 0,
    })),
  };
}

export function parametersOf(estimate: Estimate): { values: number[]; steps: number[] } {
  const [values, steps]: [number[], number[]] = [[], []];
  mapParameters(estimate, (value, step) => {
    values.push(value);
    steps.push(step);
    return value;
  });
  return { values, steps };
}

export function withParameters(estimate: Estimate, values: readonly number[]): Estimate {
  let next = 0;
  return mapParameters(estimate, () => values[next++] as number);
}
