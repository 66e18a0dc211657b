import type { Vector2, Vector3 } from "@hvcr/schemas";
import { add, addScaled, cross, distance, dot, normalize, scale, subtract } from "@hvcr/schemas/vector";
import { greatest } from "d3-array";
import { leastSquares } from "../../least-squares.js";
import type { Picture } from "../../picture.js";
import { toneAt } from "../tones.js";
import type { View } from "../view.js";
import type { BallTemplate } from "./ball-template.js";
import { findRim, rimsOf, SPOKES } from "./rim.js";

/** A ball in a picture. Away from the picture's centre its outline is an ellipse, so it is measured as a cone of rays. */
export interface Disc {
  /** Where its centre shows. */
  pixel: Vector2;
  /** The pixels that its radius would span at the picture's centre. */
  radius: number;
}

export interface FittedDisc extends Disc {
  /** The share of its outline that was found. */
  shown: number;
}

interface OutlinePoint {
  ray: Vector3;
  /** Its standard error, in pixels. */
  error: number;
}

/** In each pass, the pixels to either side of the expected outline in which to look for it. */
const REACH = { rough: 3, fine: 1.5 };
/** Pixels by which a point may miss the outline and still be on it. This and the rough reach grow with a radius above 15. */
const ON_OUTLINE = 0.4;
/** Points this many places apart make the triples that are tried. */
const APART = [3, 6, 10];

/** Measures a ball's outline to about a twentieth of a pixel, from a rough place and size. */
export function fitDisc(picture: Picture, template: BallTemplate, rough: Disc, view: View): FittedDisc {
  const large = Math.max(rough.radius / 15, 1);
  const missesOf = (points: readonly OutlinePoint[], { pixel, radius }: Disc): number[] => {
    const axis = view.ray(pixel);
    return points.map(({ ray }) => distance(ray, axis) * view.focalLength - radius);
  };
  const countOn = (points: readonly OutlinePoint[], disc: Disc): number =>
    missesOf(points, disc).filter((miss) => Math.abs(miss) < ON_OUTLINE * large).length;

  // Many points are on the edges of what hides the ball, so the start is the circle through three that most agree with.
  const reach = Math.round(REACH.rough * large);
  const first = outlineOf(picture, template, rough, reach, view);
  const circles = APART.flatMap((apart) =>
    first.map((_, at) =>
      discThrough(
        [0, 1, 2].map((each) => first[(at + each * apart) % first.length]?.ray as Vector3),
        view,
      ),
    ),
  ).filter(({ radius }) => Math.abs(radius - rough.radius) < reach);
  const start = greatest(circles, (disc) => countOn(first, disc));
  if (!start) return { ...rough, shown: 0 };

  const points = outlineOf(picture, template, start, REACH.fine, view);
  const discOf = ([x, y, radius]: readonly number[]): Disc => ({ pixel: [x, y], radius }) as Disc;
  const residuals = (parameters: readonly number[]): number[] =>
    missesOf(points, discOf(parameters)).map((miss, at) => miss / (points[at] as OutlinePoint).error);
  const { parameters } = leastSquares({ residuals, steps: [0.1, 0.1, 0.1] }, [...start.pixel, start.radius], 5);
  return { ...discOf(parameters), shown: countOn(points, discOf(parameters)) / SPOKES };
}

function discThrough(rays: readonly Vector3[], view: View): Disc {
  const [a, b, c] = rays as [Vector3, Vector3, Vector3];
  const normal = cross(subtract(b, a), subtract(c, a));
  const axis = normalize(scale(normal, dot(normal, a)));
  return { pixel: view.toPixel(add(view.eye, axis)), radius: distance(a, axis) * view.focalLength };
}

/** Along each spoke, the point where the ball's rim gives way to whatever is behind it. */
function outlineOf(picture: Picture, template: BallTemplate, disc: Disc, reach: number, view: View): OutlinePoint[] {
  const axis = view.ray(disc.pixel);
  const right = normalize(cross(axis, [0, 0, 1]));
  const down = cross(axis, right);
  return rimsOf(template, disc.radius).flatMap((rim) => {
    const [dx, dy] = rim.outward;
    const spread = disc.radius / view.focalLength;
    const [x, y] = view.toPixel(add(view.eye, addScaled(addScaled(axis, right, spread * dx), down, spread * dy)));
    const edge = findRim(rim, (out) => toneAt(picture, x + out * dx, y + out * dy), reach);
    return edge ? [{ ray: view.ray([x + edge.by * dx, y + edge.by * dy]), error: edge.error }] : [];
  });
}
