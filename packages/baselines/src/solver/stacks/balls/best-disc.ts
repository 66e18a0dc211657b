import { distance } from "@hvcr/physics-sim/vector";
import { greatest, sort } from "d3-array";
import type { Picture } from "../../picture.js";
import type { View } from "../view.js";
import type { BallTemplate } from "./ball-template.js";
import { type Disc, type FittedDisc, fitDisc } from "./fit-disc.js";

export interface MatchedDisc extends FittedDisc {
  /** The share of it that looks like the ball. */
  match: number;
}

/** The least share of the template, and of the outline, that must show. */
const LEAST = { match: 0.25, outline: 0.28 };
/** This much outline is surely a ball's. A block of the same colour can show two thirds. */
export const ROUND = 0.78;
/** How many places that look like the ball have their outlines measured. */
const CANDIDATES = 3;

/** Of some rough discs, the one that is most like a ball once its outline is measured. */
export function bestDisc(
  picture: Picture,
  template: BallTemplate,
  discs: readonly Disc[],
  view: View,
): MatchedDisc | undefined {
  const matchOf = ({ pixel, radius }: Disc): number => template.match(picture, pixel, radius);
  const likeness = (disc: Disc): number =>
    matchOf(disc) + (Number(template.shines(picture, disc)) + template.standsOut(picture, disc)) / 2;
  const likely = sort(
    discs.filter((disc) => matchOf(disc) > LEAST.match),
    (disc) => -likeness(disc),
  );
  const apart: Disc[] = [];
  for (const disc of likely)
    if (apart.length < CANDIDATES && apart.every(({ pixel }) => distance(pixel, disc.pixel) > disc.radius / 3))
      apart.push(disc);
  const fitted = apart
    .map((rough) => fitDisc(picture, template, rough, view))
    // A fit that starts too far off finds only one side of the outline, but ends near enough to find the rest.
    .flatMap((disc) =>
      disc.shown > ROUND || disc.shown === 0
        ? disc
        : [disc, fitDisc(picture, template, { ...disc, radius: disc.radius + 1 }, view)],
    )
    .map((disc) => ({ ...disc, match: matchOf(disc) }))
    .filter(({ shown, match }) => shown > LEAST.outline && match > LEAST.match);
  return greatest(fitted, (disc) => disc.shown + likeness(disc));
}
