import type { Physics } from "@hvcr/schemas";

/** The laws of every stack. The floor is like a thick carpet, so that balls come to rest within the clip. */
export const PHYSICS: Physics = {
  halfSize: 0.25,
  restitution: 0.3,
  damping: 0,
  friction: 0.5,
  floorFriction: 0.7,
  rollingFriction: 0.3,
  gravity: 9.81,
  spins: true,
};

/** kg/m³. Blocks are rubber and balls are metal, so a thing's mass follows from its size and its shine. */
export const DENSITY = { rubber: 20, metal: 90 } as const;

/** kg, for a radius in metres. */
export function ballMass(radius: number): number {
  return (DENSITY.metal * 4 * Math.PI * radius ** 3) / 3;
}

/** What whoever answers is told of these laws. */
export const LAWS_IN_WORDS = [
  "The shiny balls set off by themselves, and are four to five times as heavy as blocks of their size.",
  "The blue-gray stands are fixed, and are neither blocks nor floor.",
  "If a block is taken away, the others start where they stood, and drop if nothing holds them up.",
];

export const FPS = 25;

/** Four seconds. */
export const FRAME_COUNT = 100;

/** A model is shown every third frame, from the first to the last. */
export const FRAME_STRIDE = 3;
export const FRAMES_SHOWN = (FRAME_COUNT - 1) / FRAME_STRIDE + 1;

/** Degrees: the camera's vertical field of view. */
export const FOV = 26;
