// Forcings that make an event happen. Each reads the world as it would otherwise go, and solves for a new launch.
import { type PhysicalIntervention, type Rollout, slide, slideRange, speedForRange } from "@hvcr/physics-sim";
import { along, distance, headingOf, length, subtract } from "@hvcr/physics-sim/vector";

export type Launch = Extract<PhysicalIntervention, { kind: "launch" }>;

/** Keeps a mover's heading, and gives it the speed to reach another object's start at `arrivalSpeed` m/s. */
export function launchHarder(rollout: Rollout, mover: string, other: string, arrivalSpeed: number): Launch {
  const { position, velocity } = rollout.pose(mover, 0);
  const metres = distance(position, rollout.pose(other, 0).position) - rollout.width;
  const speed = speedForRange(metres + slideRange(arrivalSpeed, rollout.scene.physics), rollout.scene.physics);
  return { kind: "launch", object: mover, velocity: along(headingOf(velocity), speed), toward: other };
}

export interface AimOptions {
  /** The frame of the launch. Default 0. */
  from?: number;
  /** The frame in which the two centres would meet. */
  arrival: number;
}

/** Launches a mover at wherever another object is in a later frame. */
export function aimAt(rollout: Rollout, mover: string, other: string, { from = 0, arrival }: AimOptions): Launch {
  const path = subtract(rollout.pose(other, arrival).position, rollout.pose(mover, from).position);
  // Distance is in proportion to launch speed until the final braking, so one trial at a brisk speed gives the ratio.
  const trial = { position: [0, 0], velocity: [10, 0] } as const;
  const metresPerSpeed =
    length(slide(trial, (arrival - from) / rollout.scene.fps, rollout.scene.physics).position) / length(trial.velocity);
  return {
    kind: "launch",
    object: mover,
    frame: from,
    toward: other,
    velocity: along(headingOf(path), length(path) / metresPerSpeed),
  };
}
