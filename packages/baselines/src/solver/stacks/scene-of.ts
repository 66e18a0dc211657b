import { type Color, FORMAT_VERSION, type Scene, type SceneObject, type Scenery, type Vector3 } from "@hvcr/schemas";
import { DENSITY, PHYSICS } from "@hvcr/stacks/laws";
import type { Box } from "./box.js";

/** The rate at which imagined worlds are recorded. */
export const FPS = 25;

/** A ball as it sets off. */
export interface Ball extends Pick<SceneObject, "position" | "velocity" | "spin"> {
  color: Color;
  radius: number;
  startsAt: number;
}

/** The scene that some boxes and balls make under the stacks' laws. Things are named as questions name them. */
export function sceneOf(boxes: readonly Box[], balls: readonly Ball[], seconds = 0): Scene {
  const blocks = boxes.flatMap(({ color, ...box }): Omit<SceneObject, "id">[] => {
    if (!color) return [];
    const mass = DENSITY.rubber * box.length * box.depth * (box.top - box.base);
    const still = { velocity: [0, 0, 0] as Vector3, spin: [0, 0, 0] as Vector3 };
    return [{ name: `the ${color} block`, color, material: "rubber", shape: "cube", mass, ...placed(box), ...still }];
  });
  const spheres = balls.map(
    ({ radius, ...ball }): Omit<SceneObject, "id"> => ({
      ...ball,
      name: `the ${ball.color} ball`,
      material: "metal",
      shape: "sphere",
      size: [2 * radius, 2 * radius, 2 * radius],
      mass: (DENSITY.metal * 4 * Math.PI * radius ** 3) / 3,
      orientation: [0, 0, 0, 1],
    }),
  );
  const objects = [...blocks, ...spheres].map((object, id) => ({ id, ...object }));
  const scenery = boxes
    .filter(({ color }) => !color)
    .map((box, at): Scenery => ({ id: objects.length + at, kind: "wall", ...placed(box) }));
  const frameCount = Math.round(seconds * FPS) + 1;
  return { formatVersion: FORMAT_VERSION, world: "room", fps: FPS, frameCount, physics: PHYSICS, objects, scenery };
}

function placed({ x, y, yaw, length, depth, base, top }: Box): Pick<Scenery, "size" | "position" | "orientation"> {
  return {
    size: [length, depth, top - base],
    position: [x, y, (base + top) / 2],
    orientation: [0, 0, Math.sin(yaw / 2), Math.cos(yaw / 2)],
  };
}
