import type { BoundingSphere } from "./bounding-sphere.js";

/** One body's finished pixels in one tile. */
export interface Layer {
  count: number;
  /** The pixel's place in the tile, and the share of it that the body covers, from 0 to 256. */
  pixel: Int32Array;
  coverage: Int32Array;
  /** 0xRRGGBB */
  color: Int32Array;
  /** Metres along the line of sight. */
  depth: Float32Array;
  /** Around the points that it shows. Only scenery's layers have one. */
  bounds: BoundingSphere | undefined;
}

/** A layer that outlasts the batch in hand. */
export function copyLayer({ count, pixel, coverage, color, depth, bounds }: Layer): Layer {
  return {
    count,
    pixel: pixel.slice(0, count),
    coverage: coverage.slice(0, count),
    color: color.slice(0, count),
    depth: depth.slice(0, count),
    bounds,
  };
}
