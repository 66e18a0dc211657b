import { pixels } from "./kernels.js";
import type { Layer } from "./layer.js";
import { TILE } from "./tiles.js";

/** A later layer must be nearer by this share to win, so that faces in one plane do not fight. */
const BIAS = 1e-5;

/** Stacks layers over a tile in order of depth, in whatever order they come. */
export class Compositor {
  /** The nearest layer so far in each pixel: its depth, colour and coverage. `pixels` holds all that is behind it. */
  private readonly depth = new Float32Array(TILE * TILE);
  private readonly front = new Int32Array(TILE * TILE);
  private readonly coverage = new Int32Array(TILE * TILE);
  /** The depth of the nearest layer in `pixels` that covers the whole pixel. Nothing behind it may show. */
  private readonly wall = new Float32Array(TILE * TILE).fill(Infinity);

  add(layer: Layer): void {
    const { depth, front, coverage } = this;
    for (let i = 0; i < layer.count; i++) {
      if (layer.coverage[i] === 0) continue;
      const at = layer.pixel[i] as number;
      const distance = layer.depth[i] as number;
      if (coverage[at] !== 0) {
        if (distance >= (depth[at] as number) * (1 - BIAS)) {
          if (distance < (this.wall[at] as number))
            this.putBehind(at, layer.color[i] as number, layer.coverage[i] as number, distance);
          continue;
        }
        this.putBehind(at, front[at] as number, coverage[at] as number, depth[at] as number);
      }
      depth[at] = distance;
      front[at] = layer.color[i] as number;
      coverage[at] = layer.coverage[i] as number;
    }
  }

  /** Lays the nearest layers on the pixels, and forgets them. */
  flatten(): void {
    const { front, coverage, wall } = this;
    for (let at = 0; at < pixels.length; at++) {
      const share = coverage[at] as number;
      if (share === 0) continue;
      pixels[at] = share === 256 ? (front[at] as number) : blend(pixels[at] as number, front[at] as number, share);
      coverage[at] = 0;
      wall[at] = Infinity;
    }
  }

  private putBehind(at: number, color: number, share: number, distance: number): void {
    pixels[at] = blend(pixels[at] as number, color, share);
    if (share === 256) this.wall[at] = distance;
  }
}

/** What a `Compositor` would make of a single layer, at less cost. */
export function paintAlone({ count, pixel, coverage, color }: Layer): void {
  for (let i = 0; i < count; i++) {
    const at = pixel[i] as number;
    const share = coverage[i] as number;
    pixels[at] = share === 256 ? (color[i] as number) : blend(pixels[at] as number, color[i] as number, share);
  }
}

/** Lays one packed colour over `share` 256ths of another. Red and blue are mixed in one multiplication. */
export function blend(under: number, over: number, share: number): number {
  const redBlue = Math.imul(under & 0xff00ff, 256 - share) + Math.imul(over & 0xff00ff, share) + 0x800080;
  const green = (under & 0xff00) * (256 - share) + (over & 0xff00) * share + 0x8000;
  return ((redBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}
