import type { Rollout } from "@hvcr/physics-sim";
import { add, scale } from "@hvcr/physics-sim/vector";
import type { Color, Scene, Shape, Vector2 } from "@hvcr/schemas";
import { LAWS, WIDTH } from "../laws.js";
import type { PinholeCamera } from "../pinhole-camera.js";

/** The rate at which rollouts are recorded. Other moments are reached from the nearest frame. */
export const FPS = 25;

/** An object at the start of the clip. */
export interface Launch {
  color: Color;
  shape: Shape;
  position: Vector2;
  velocity: Vector2;
  yaw: number;
}

/** What the solver takes a scene to be. `launches[i]` belongs to `tracks[i]`, and becomes the object with the id `i`. */
export interface Estimate {
  camera: PinholeCamera;
  damping: number;
  launches: Launch[];
}

export function sceneOf({ damping, launches }: Estimate, seconds: number): Scene {
  return {
    formatVersion: 2,
    world: "table",
    fps: FPS,
    frameCount: Math.ceil(seconds * FPS) + 1,
    physics: { ...LAWS, damping },
    scenery: [],
    objects: launches.map(({ color, shape, position, velocity, yaw }, id) => ({
      id,
      color,
      shape,
      // The material changes nothing in the physics, so it is never looked at.
      material: "rubber",
      size: [WIDTH, WIDTH, WIDTH],
      mass: 1,
      position: [...position, LAWS.halfSize],
      velocity: [...velocity, 0],
      orientation: [0, 0, Math.sin(yaw / 2), Math.cos(yaw / 2)],
      spin: [0, 0, 0],
    })),
  };
}

export function positionAt(rollout: Rollout, id: number, time: number): Vector2 {
  const frame = Math.round(time * FPS);
  const { position, velocity } = rollout.pose(id, frame);
  return add(position, scale(velocity, time - frame / FPS));
}
