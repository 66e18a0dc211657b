import type { Vector2 } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { range, sum } from "d3-array";
import { bestShift, type Shift, STEP, WEIGHTS } from "../best-shift.js";
import type { Shades, Tone } from "../tones.js";
import type { BallTemplate } from "./ball-template.js";

export const SPOKES = 40;

/** Pixels beyond the outline at which a profile is compared. What is behind the ball is read at the last. */
const PROFILE = range(-2, 2.1, STEP);
/** Pixels by which scaling and compression blur each part of a tone, as standard deviations. */
const BLUR = [0.55, 1.1, 1.1];
const LEVELS = {
  /** The most between the inside of an outline and the ball's shades. */
  inside: 25,
  /** The least across the outline. */
  edge: 18,
  /** A change of this many over two pixels behind the ball can move the outline by a pixel. */
  uneven: 15,
};

/** How a ball's outline looks along one spoke. Its rim is much lighter than the rest on the lamp's side. */
export interface Rim {
  outward: Vector2;
  shades: Shades;
  /** For each place in the profile and each part of a tone: what the ball gives, and the share left to what is behind it. */
  profile: { own: number; behind: number }[][];
}

const rims = new Map<string, Rim[]>();

/** The rim along each spoke, for a radius in pixels. */
export function rimsOf(template: BallTemplate, radius: number): Rim[] {
  const name = `${template.color} ${Math.round(radius / 2)}`;
  const made = rims.get(name) ?? range(SPOKES).map((spoke) => rimOf(template, 2 * Math.round(radius / 2), spoke));
  rims.set(name, made);
  return made;
}

function rimOf(template: BallTemplate, radius: number, spoke: number): Rim {
  const outward: Vector2 = [Math.cos((2 * Math.PI * spoke) / SPOKES), Math.sin((2 * Math.PI * spoke) / SPOKES)];
  const inside = range(-0.125, -5, -0.25).map((out) => {
    // The template's own last pixel is blended with the floor.
    const radii = Math.min(1 + out / radius, 0.98);
    return { out, tone: template.toneAt([outward[0] * radii, outward[1] * radii]) };
  });
  const profile = PROFILE.map((place) =>
    BLUR.map((blur, part) => {
      const weight = (out: number): number =>
        (0.25 * Math.exp(-(((out - place) / blur) ** 2) / 2)) / (blur * Math.sqrt(2 * Math.PI));
      const own = sum(inside, ({ out, tone }) => weight(out) * (tone[part] as number));
      return { own, behind: 1 - sum(inside, ({ out }) => weight(out)) };
    }),
  );
  return { outward, shades: template.shades, profile };
}

/** Where along a spoke the rim is, within `reach` pixels of where it is expected. */
export function findRim({ shades, profile }: Rim, toneOut: (pixels: number) => Tone, reach: number): Shift | undefined {
  const tones = range((PROFILE[0] as number) - reach, (PROFILE.at(-1) as number) + reach + 0.1, STEP).map(toneOut);
  const misfits = range(tones.length - profile.length + 1).map((start) => {
    const outer = tones[start + profile.length - 1] as Tone;
    // Any even part of the ball would match a rim with more of the ball behind it.
    let misfit = profile.length * Math.max(LEVELS.inside - shades.distance(outer), 0) ** 2;
    for (let at = 0; at < profile.length; at++) {
      const tone = tones[start + at] as Tone;
      profile[at]?.forEach(({ own, behind }, part) => {
        misfit += (((tone[part] as number) - own - behind * (outer[part] as number)) * (WEIGHTS[part] as number)) ** 2;
      });
    }
    return misfit;
  });
  const shift = bestShift(misfits);
  if (!shift) return undefined;
  const [inner, outer] = [toneOut(shift.by - 2), toneOut(shift.by + 2)];
  if (shades.distance(inner) > LEVELS.inside || distance(inner, outer) < LEVELS.edge) return undefined;
  // The profile takes what is behind the ball to be even, and the shadow under a resting ball is not.
  const unevenness = distance(outer, toneOut(shift.by + 4)) / LEVELS.uneven;
  return { by: shift.by, error: Math.hypot(shift.error, unevenness) };
}
