import type { Vector3 } from "@hvcr/schemas";
import { addScaled, cross, dot, normalize, subtract } from "@hvcr/schemas/vector";
import { cross as everyPair, maxIndex, range } from "d3-array";
import type { Picture } from "../../picture.js";
import type { Layout } from "../blocks/adjust-boxes.js";
import { centreOf } from "../blocks/find-boxes.js";
import { SHADES, type Surfaces } from "../blocks/surfaces.js";
import { rayEntry } from "../box.js";
import { lightOn, TO_LAMP } from "../lamps.js";
import { type Shades, toneOfPixel } from "../tones.js";
import type { Disc } from "./fit-disc.js";

const SHADED = lightOn([0, 0, 1]).shaded;
/** Metres by which a shadow's edge is blurred to either side: where it starts, and for each metre beyond. */
const BLUR = { contact: 0.02, spread: 0.13 };
/** Only one pixel in this many, each way, is looked at. */
const STRIDE = 3;
/** Shares of a ball's distance: how far from the guess to look, and in what steps. */
const SEARCH = { reach: 0.1, step: 0.004 };
/** Levels from its shades at which a pixel no longer shows the ground. */
const COVERED = 7;
/** The least share of a shadow that must be in view, and the least of its darkness that must be there. */
const LEAST = { shown: 0.3, darkness: 0.6 };

/** Metres: the standard error of a whole shadow, and what is added as it is darker or lighter than it should be. */
const ERROR = { clear: 0.006, darkness: 0.3 };

/** Metres from the eye to a ball's centre, and their standard error. */
export interface Range {
  range: number;
  error: number;
}

/** A pixel that shows the floor, or the top of some scenery, in the first frame. */
export interface Ground {
  pixel: number;
  point: Vector3;
  shades: Shades;
}

export function groundOf({ view, boxes }: Layout, { width, height, surface }: Surfaces): Ground[] {
  const scenery = boxes.filter(({ color }) => !color);
  return everyPair(range(0, height, STRIDE), range(0, width, STRIDE)).flatMap(([row, column]) => {
    const pixel = row * width + column;
    const seen = surface[pixel];
    if (seen !== "floor" && seen !== "scenery") return [];
    const ray = view.ray(centreOf(pixel, width));
    const point = addScaled(
      view.eye,
      ray,
      Math.min(-view.height / ray[2], ...scenery.map((box) => rayEntry(box, view, ray))),
    );
    const levels = seen === "floor" ? [0] : scenery.map(({ top }) => top);
    return levels.some((z) => Math.abs(point[2] - z) < 1e-3)
      ? [{ pixel, point, shades: SHADES.get(seen) as Shades }]
      : [];
  });
}

/**
 * Metres from the eye to a ball in the air, from where its shadow falls, if enough of that shows. This is some five
 * times finer than its size in the picture.
 * @param others Frames in which the ball is elsewhere, which show the ground without its shadow.
 */
export function rangeByShadow(
  disc: Disc,
  radius: number,
  { picture, others }: { picture: Picture; others: readonly Picture[] },
  ground: readonly Ground[],
  { view }: Layout,
): Range | undefined {
  const ray = view.ray(disc.pixel);
  const guess = (radius * view.focalLength) / disc.radius;
  const middle = addScaled(view.eye, ray, guess);
  // As the lamp sees it, the ball's line of sight runs along one axis and the shadow's middle must lie on it.
  const beside = normalize(cross(ray, TO_LAMP));
  const along = cross(TO_LAMP, beside);
  const wide = radius + BLUR.spread * 2 * middle[2];
  const points = ground.flatMap(({ pixel, point, shades }) => {
    const offset = subtract(point, middle);
    const [x, y, below] = [dot(offset, along), dot(offset, beside), -dot(offset, TO_LAMP)];
    if (Math.abs(y) > wide || Math.abs(x) > wide + SEARCH.reach * guess || below < 0) return [];
    const [now, ...otherwise] = [picture, ...others].map((each) => {
      const tone = toneOfPixel(each, pixel);
      return shades.distance(tone) < COVERED ? shades.lightAt(tone[0]) : 0;
    }) as [number, ...number[]];
    const open = Math.max(...otherwise);
    const area = (STRIDE / view.pixelsPerMetre(point)) ** 2 / -ray[2];
    return now > 0 && open > SHADED ? [{ x, y, below, area, lit: open - SHADED, lost: open - now }] : [];
  });

  const trials = range(-SEARCH.reach, SEARCH.reach, SEARCH.step).map((share) => {
    const [shift, rise] = [share * guess * dot(ray, along), share * guess * dot(ray, TO_LAMP)];
    let [found, expected, shown] = [0, 0, 0];
    for (const { x, y, below, area, lit, lost } of points) {
      const clearance = (Math.sqrt((x - shift) ** 2 + y * y) - radius) / (BLUR.contact + BLUR.spread * (below + rise));
      if (clearance > 1) continue;
      const inside = Math.min((1 - clearance) / 2, 1);
      const shade = lit * inside * inside * (3 - 2 * inside);
      found += shade * lost;
      expected += shade * shade;
      shown += (area * shade) / (1 - SHADED);
    }
    return { share, gain: 2 * found - expected, darkness: found / expected, shown };
  });
  const at = maxIndex(trials, ({ gain }) => gain);
  const [before, best, after] = [trials[at - 1], trials[at], trials[at + 1]];
  if (!before || !best || !after) return undefined;
  const shown = (best.shown * TO_LAMP[2]) / (Math.PI * radius ** 2);
  const vertex = (before.gain - after.gain) / (2 * (before.gain - 2 * best.gain + after.gain));
  const error = ERROR.clear / Math.min(shown, 1) + ERROR.darkness * Math.abs(best.darkness - 1);
  const isClear = shown > LEAST.shown && best.darkness > LEAST.darkness;
  return isClear ? { range: guess * (1 + best.share + vertex * SEARCH.step), error } : undefined;
}
