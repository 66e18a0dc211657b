import { type Color, FORMAT_VERSION, rounded, type Scene, type SceneObject, type Scenery } from "@hvcr/schemas";
import { ballMass, FPS, FRAME_COUNT, PHYSICS } from "./laws.js";
import { FIRST_SCENERY_ID, type Layout } from "./layout/draw-layout.js";
import type { Shot } from "./throws/shots.js";

/** The blocks, or only some of them, and then a ball for each shot. */
export function sceneOf({ blocks, platforms, ballColors }: Layout, shots: readonly Shot[], kept = blocks): Scene {
  const balls = shots.map(({ radius, position, velocity, spin, startsAt }, at): SceneObject => {
    const color = ballColors[at] as Color;
    return {
      id: blocks.length + at,
      name: `the ${color} ball`,
      color,
      material: "metal",
      shape: "sphere",
      size: [2 * radius, 2 * radius, 2 * radius],
      mass: rounded(ballMass(radius)),
      position,
      orientation: [0, 0, 0, 1],
      velocity,
      spin,
      ...(startsAt > 0 && { startsAt }),
    };
  });
  const runways = shots
    .flatMap(({ runway }) => runway ?? [])
    .map((runway, at): Scenery => ({ id: FIRST_SCENERY_ID + platforms.length + at, kind: "wall", ...runway }));
  return {
    formatVersion: FORMAT_VERSION,
    world: "room",
    fps: FPS,
    frameCount: FRAME_COUNT,
    physics: PHYSICS,
    objects: [...kept, ...balls],
    scenery: [...platforms, ...runways],
  };
}
