import { distance } from "@hvcr/physics-sim/vector";
import type { Color, Vector2 } from "@hvcr/schemas";
import { range } from "d3-array";
import type { Picture } from "../../picture.js";
import { toneAt } from "../tones.js";
import type { View } from "../view.js";
import { BALL_COLORS, BallTemplate } from "./ball-template.js";
import { bestDisc, type MatchedDisc, ROUND } from "./best-disc.js";
import type { Range } from "./shadows.js";

export interface Still {
  time: number;
  picture: Picture;
}

export interface Sighting extends MatchedDisc {
  time: number;
  /** How far away its shadow says that it is. */
  shadow?: Range;
}

/** One ball, which its colour identifies. Its first sighting is in the first frame. */
export interface Track {
  color: Color;
  sightings: Sighting[];
}

/** A ball's radius, as shares of the picture's width. */
const RADII = range(10).map((step) => 0.012 * 1.2 ** step);
/** Levels. A ball is looked for only at pixels that are this far from gray, and this near to its shades. */
const HUE = 16;
/** No ball goes faster, in its own radii a second. */
const FASTEST = 45;
/** A ball whose place matches its template as well as before, to within this, has not moved. */
const UNCHANGED = 0.015;
/** In radii. A ball that shows this far from its start has set off. */
const MOVED = 0.12;

/** A ball's first sighting, its last before it sets off, and those after. */
export function partsOf({ sightings }: Track): { waiting: Sighting[]; moving: Sighting[] } {
  const first = sightings[0] as Sighting;
  const isStill = ({ pixel }: Sighting): boolean => distance(pixel, first.pixel) < MOVED * first.radius;
  const count = sightings.every(isStill) ? sightings.length : sightings.findIndex((each) => !isStill(each));
  return { waiting: [...new Set([first, sightings[count - 1] as Sighting])], moving: sightings.slice(count) };
}

/** The balls in the first frame. */
export function findBalls({ picture, time }: Still, view: View): Track[] {
  const found = BALL_COLORS.flatMap((color) => {
    const template = BallTemplate.of(color);
    const places = gridAround([picture.width / 2, picture.height / 2], picture.width / 2, 3, picture).filter(
      (pixel) => {
        const tone = toneAt(picture, ...pixel);
        return Math.hypot(tone[1], tone[2]) > HUE && template.shades.distance(tone) < HUE;
      },
    );
    const discs = places.flatMap((pixel) => RADII.map((share) => ({ pixel, radius: share * picture.width })));
    const disc = bestDisc(picture, template, discs, view);
    return disc && (disc.shown > ROUND || template.shines(picture, disc)) ? [{ color, disc }] : [];
  });
  // An orange ball is a fair match for a brown one.
  const isBest = ({ disc }: (typeof found)[number]): boolean =>
    !found.some((other) => other.disc.match > disc.match && distance(other.disc.pixel, disc.pixel) < disc.radius / 2);
  return found.filter(isBest).map(({ color, disc }) => ({ color, sightings: [{ ...disc, time }] }));
}

/** Adds a later frame's sighting to a track, if the ball shows. */
export function follow({ color, sightings }: Track, { picture, time }: Still, view: View): void {
  const template = BallTemplate.of(color);
  const last = sightings.at(-1) as Sighting;
  if (Math.abs(template.match(picture, last.pixel, last.radius) - last.match) < UNCHANGED) {
    sightings.push({ ...last, time });
    return;
  }
  const reach = last.radius * FASTEST * Math.min(time - last.time, 0.3);
  const places = gridAround(last.pixel, reach, Math.max(last.radius / 6, 2), picture);
  const discs = places.map((pixel) => ({ pixel, radius: last.radius }));
  const disc = bestDisc(picture, template, discs, view);
  // No ball comes nearer by its whole distance in a second.
  if (disc && Math.abs(Math.log(disc.radius / last.radius)) < 0.03 + (time - last.time))
    sightings.push({ ...disc, time });
}

function gridAround([x, y]: Vector2, reach: number, step: number, { width, height }: Picture): Vector2[] {
  const columns = range(Math.max(x - reach, 0), Math.min(x + reach, width), step);
  const rows = range(Math.max(y - reach, 0), Math.min(y + reach, height), step);
  return rows.flatMap((row) => columns.map((column): Vector2 => [column, row]));
}
