import type { Body } from "./body.js";
import { kernels } from "./kernels.js";
import type { ReflectionMap } from "./reflection-map.js";
import type { RenderContext } from "./render-context.js";

/** A neighbour shows as a soft dark shape of this many times its mean half-length. Its colour could mislead about the metal's. */
const IMAGE_RADIUS = 1.5;
const IMAGE_DARKNESS = 0.6;

/** Turns each sample's matte `light` into what polished metal shows: the surroundings, its shadow and its neighbours. */
export function shadeMetal(body: Body, reflections: ReflectionMap, context: RenderContext, count: number): void {
  const { solid } = body;
  const { halfSize, lighting } = context;
  kernels.mirrorRays(count, halfSize, body.distance);
  body.shadow.dim(count);
  reflections.mirror(count, lighting.keyShare);
  for (const { body: neighbour, influence } of body.neighbours) {
    const { x, y, z, halfA, halfB, halfC } = neighbour.solid;
    kernels.mirrorNeighbour(
      count,
      (x - solid.x) / halfSize,
      (y - solid.y) / halfSize,
      (z - solid.z) / halfSize,
      (IMAGE_RADIUS * Math.cbrt(halfA * halfB * halfC)) / halfSize,
      IMAGE_DARKNESS * influence,
    );
  }
}
