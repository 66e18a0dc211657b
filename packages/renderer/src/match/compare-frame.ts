import { dot, length, subtract } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";
import { type Planes, pixelsIn } from "./planes.js";

/** One frame of a video, with what the ray caster makes of its trajectory. */
export interface Comparison {
  actual: Planes;
  expected: Planes;
  /** The expected picture without the objects, and without the scenery too. */
  background: Planes;
  floor: Planes;
}

// Differences are in 8-bit levels of Y, U and V. The limits lie between what H.264 and WebGL change and what a
// misplaced object does, at 128×72 and above.

/** An object with fewer pixels, or that stands out less, may be lost in encoding. */
const MIN_PIXELS = 8;
const MIN_CONTRAST = 24;
/** With a smaller share of its pixels off its outline, an object's colour is mostly blended with its neighbours'. */
const MIN_INTERIOR = 0.1;
/** An object is there if its pixels have moved this share of the way from the background's colour to its own. */
const MIN_PRESENCE = 0.58;
/** Its hue may stray by this share of its saturation, and this many levels more. */
const HUE_SLACK = { share: 0.55, levels: 9 };
/** How much a square of open floor may differ, and how much the hue of one near a shadow or scenery. */
const OPEN_LIMIT = 26;
const SHADED_LIMIT = 30;
/** Floor whose luma is this close to the empty floor's is open. */
const UNSHADED = 4;

/** Whether the pixels that an object should cover fail to show it. */
export function lacksObject({ actual, expected, background }: Comparison, pixels: readonly number[]): boolean {
  if (pixels.length < MIN_PIXELS || isSliver(pixels, actual.size.width)) return false;
  const behind = background.mean(pixels);
  const wanted = weighted(subtract(expected.mean(pixels), behind));
  const found = weighted(subtract(actual.mean(pixels), behind));
  if (length(wanted) < MIN_CONTRAST) return false;
  if (dot(found, wanted) < MIN_PRESENCE * dot(wanted, wanted)) return true;
  return hue(subtract(found, wanted)) > HUE_SLACK.share * hue(wanted) + HUE_SLACK.levels;
}

function isSliver(pixels: readonly number[], width: number): boolean {
  const own = new Set(pixels);
  const interior = pixels.filter((at) => [at - 1, at + 1, at - width, at + width].every((next) => own.has(next)));
  return interior.length < MIN_INTERIOR * pixels.length;
}

/** Whether any square of `side` pixels that should hold no object shows something. */
export function hasStray(
  { actual, expected, floor }: Comparison,
  labels: Uint8Array,
  objects: number,
  side: number,
): boolean {
  const { size } = actual;
  for (let top = 0; top + side <= size.height; top += side) {
    for (let left = 0; left + side <= size.width; left += side) {
      const square = (margin: number): number[] =>
        pixelsIn(
          { left: left - margin, top: top - margin, right: left + side + margin, bottom: top + side + margin },
          size,
        );
      const pixels = square(0);
      const change = subtract(actual.mean(pixels), expected.mean(pixels));
      if (length(change) <= OPEN_LIMIT) continue;
      const around = square(1);
      if (around.some((at) => labels[at] !== 0 && (labels[at] as number) <= objects)) continue;
      // The back ends shade differently, so only hue counts where there is any shade.
      if (hue(change) > SHADED_LIMIT || expected.mostApart(floor, around) <= UNSHADED) return true;
    }
  }
  return false;
}

/** Luma counts for less, since the back ends light metal differently and a shadow changes it too. */
function weighted([y, u, v]: Vector3): Vector3 {
  return [0.6 * y, u, v];
}

function hue([, u, v]: Vector3): number {
  return Math.hypot(u, v);
}
