import type { Vector2 } from "@hvcr/schemas";
import { range } from "d3-array";
import { type Box, cornersOf, FACES, facesSeen } from "../box.js";
import { lightOn } from "../lamps.js";
import type { Shades } from "../tones.js";
import type { View } from "../view.js";
import { SHADES, type Surface, type Surfaces } from "./surfaces.js";

/** What a face gains from covering a pixel. */
const GAINS = {
  /** Of its own surface: with the light that such a face gets, with less, and with more. */
  lit: 1,
  shaded: 0.45,
  tooBright: -0.5,
  /** Of something that may stand in front. The small loss keeps a box from growing out of sight. */
  hidden: -0.02,
  behind: -1.5,
  /** Scenery is large, so one box could gain much by covering two, were the floor between them not this costly. */
  behindScenery: -6,
  /** A white side can have the very tone of the floor. */
  alike: 0.03,
};

/** The share by which the light on a face may differ from what the lamps give it, as a standard deviation. */
const LIGHT_ERROR = 0.13;
/** The light on the darkest side, and the ratio from each kind of side to the next. */
const SIDES = { darkest: 0.28, ratio: 1.17 };
/** The lights on the kinds of face that are told apart: sides, from the darkest to the lightest, and then a top. */
const LIGHTS = [...range(7).map((step) => SIDES.darkest * SIDES.ratio ** step), 1];
/** A face is summed along about this many rows at most. */
const ROWS = 60;

/** The columns and rows to which a score is kept. The last of each is outside. */
export interface Window {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Gives how well any box explains the pixels of one surface. It takes microseconds, by running sums along each row. */
export function boxScore(surfaces: Surfaces, own: Surface, window: Window, view: View): (box: Box) => number {
  const running = runningSums(surfaces, own, window);
  const { left, right, top, bottom } = window;

  /** By Green's theorem. A face that is seen goes anticlockwise, so its left edges go down the picture. */
  function gainIn(corners: readonly Vector2[], kind: number, stride: number): number {
    const sums = running[kind] as Float32Array;
    let gain = 0;
    for (let at = 0; at < 4; at++) {
      const from = corners[at] as Vector2;
      const to = corners[(at + 1) % 4] as Vector2;
      const slope = (to[0] - from[0]) / (to[1] - from[1]);
      const start = stride * Math.ceil(Math.max(Math.min(from[1], to[1]) - 0.5, top) / stride);
      const end = Math.min(Math.max(from[1], to[1]) - 0.5, bottom);
      let sum = 0;
      for (let row = start; row < end; row += stride) {
        const x = Math.min(Math.max(from[0] + (row + 0.5 - from[1]) * slope, left), right - 1e-6) - left;
        const place = (row - top) * (right - left + 1) + Math.floor(x);
        const part = x - Math.floor(x);
        sum += (sums[place] as number) * (1 - part) + (sums[place + 1] as number) * part;
      }
      gain += to[1] > from[1] ? -sum : sum;
    }
    return gain * stride;
  }

  const stride = Math.ceil((bottom - top) / (3 * ROWS));
  return (box) => {
    if (Math.min(box.length, box.depth, box.top - box.base) <= 0) return -Infinity;
    const corners = cornersOf(box).map((corner) => view.toPixel(corner));
    let score = 0;
    for (const face of facesSeen(box, view)) {
      const outline = face.map((corner) => corners[corner] as Vector2);
      score += gainIn(outline, kindOf(box, FACES.indexOf(face)), stride);
    }
    return score;
  };
}

/** The index in `LIGHTS` of one of `FACES`. */
function kindOf({ yaw }: Box, face: number): number {
  if (face === 0) return LIGHTS.length - 1;
  const heading = yaw + ((face - 2) * Math.PI) / 2;
  const { lit } = lightOn([Math.cos(heading), Math.sin(heading), 0]);
  return Math.min(Math.max(Math.round(Math.log(lit / SIDES.darkest) / Math.log(SIDES.ratio)), 0), LIGHTS.length - 2);
}

/** For each kind of face, the sums of its gains along each row of the window. */
function runningSums(surfaces: Surfaces, own: Surface, window: Window): Float32Array[] {
  const { width, surface, luma } = surfaces;
  const { left, right, top, bottom } = window;
  const shades = SHADES.get(own) as Shades;
  return LIGHTS.map((expected) => {
    const byLuma = range(256).map((level) => {
      const excess = Math.log(shades.lightAt(level) / expected) / LIGHT_ERROR;
      const otherwise = excess > 0 ? GAINS.tooBright : GAINS.shaded;
      return otherwise + (GAINS.lit - otherwise) * Math.exp(-(excess ** 2) / 2);
    });
    const sums = new Float32Array((right - left + 1) * (bottom - top));
    for (let row = top, at = 0; row < bottom; row++, at++) {
      for (let pixel = row * width + left; pixel < row * width + right; pixel++, at++) {
        const seen = surface[pixel] as Surface;
        const asOwn = byLuma[Math.round(luma[pixel] as number)] as number;
        let gain = seen === own ? asOwn : GAINS.hidden;
        if (seen === "floor" && own === "white" && asOwn > GAINS.shaded + 0.1) gain = GAINS.alike;
        else if (seen === "floor" && own === "scenery") gain = GAINS.behindScenery;
        else if (seen === "floor" || (seen === "scenery" && own !== seen)) gain = GAINS.behind;
        sums[at + 1] = (sums[at] as number) + gain;
      }
    }
    return sums;
  });
}
