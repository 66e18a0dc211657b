import type { Item } from "./item.js";

/** How many frames a model gets of an item that does not say. */
export const DEFAULT_FRAMES = 16;

/** How many evenly spaced frames show all that an item's questions need. */
export function framesNeeded({ frames = DEFAULT_FRAMES }: Item): number {
  return frames;
}
