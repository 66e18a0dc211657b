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
export function lacksObject({ actual, expected, background }: Comparison, covered: readonly number[]): boolean {
  const pixels = unblended(covered, actual.size.width);
  if (covered.length < MIN_PIXELS || pixels.length === 0) return false;
  const behind = background.mean(pixels);
  const wanted = weighted(subtract(expected.mean(pixels), behind));
  const found = weighted(subtract(actual.mean(pixels), behind));
  if (length(wanted) < MIN_CONTRAST) return false;
  if (dot(found, wanted) < MIN_PRESENCE * dot(wanted, wanted)) return true;
  return hue(subtract(found, wanted)) > HUE_SLACK.share * hue(wanted) + HUE_SLACK.levels;
}

/** Each square of four pixels has one hue, so only the squares that an object fills show its own. */
function unblended(pixels: readonly number[], width: number): number[] {
  const own = new Set(pixels);
  return pixels.filter((at) => {
    const corner = at - (at % 2) - (Math.floor(at / width) % 2) * width;
    return [0, 1, width, width + 1].every((step) => own.has(corner + step));
  });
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
