import type { Vector2, Vector3 } from "@hvcr/schemas";
import { addScaled, distance, normalize, subtract } from "@hvcr/schemas/vector";
import { range } from "d3-array";
import type { Picture } from "../../picture.js";
import { bestShift, type Shift, STEP, WEIGHTS } from "../best-shift.js";
import { type Box, cornersOf, facesSeen, rayEntry } from "../box.js";
import { toneAt } from "../tones.js";
import type { View } from "../view.js";
import { bearersOf } from "./stack-boxes.js";

/** Where one edge of a box shows in a picture. */
export interface Edge {
  box: number;
  /** Its ends, as indices into `cornersOf`. */
  ends: [number, number];
  /** Each with its standard error across the edge, in pixels. */
  points: { pixel: Vector2; error: number }[];
}

/** Pixels: between the points on a short edge, and from the middle of a profile to either end. */
const SPACING = { points: 3, profile: 2.5 };
const MOST_POINTS = 24;
/** Pixels around a point that nothing may hide. */
const CLEAR = 1.2;

/**
 * Finds the edges of some boxes in a picture, by sliding the profile across each edge in a drawing of them until it
 * matches. Bevels and contact shadows would mislead an edge detector by a pixel, but the drawing has them too.
 * @param reach Pixels to either side in which to look.
 */
export function measureEdges(
  boxes: readonly Box[],
  { seen, drawn }: { seen: Picture; drawn: Picture },
  view: View,
  reach: number,
): Edge[] {
  return boxes.flatMap((box, index) => {
    const corners = cornersOf(box);
    const bearers = bearersOf(box, boxes, view);
    const others = boxes.filter((other) => other !== box && !bearers.includes(other));
    return edgesSeen(box, view).map((ends) => {
      const [from, to] = ends.map((end) => corners[end]) as [Vector3, Vector3];
      const [[x0, y0], [x1, y1]] = [view.toPixel(from), view.toPixel(to)];
      const length = Math.hypot(x1 - x0, y1 - y0);
      const normal: Vector2 = [(y0 - y1) / length, (x1 - x0) / length];
      const count = Math.min(Math.floor(length / SPACING.points) - 1, MOST_POINTS);
      const points = range(count).flatMap((at) => {
        const point = addScaled(from, subtract(to, from), (at + 1) / (count + 1));
        const [x, y] = view.toPixel(point);
        const across = (by: number): Vector2 => [x + by * normal[0], y + by * normal[1]];
        // What lies on a box, just behind its edge, would also be taken for that edge.
        const depth = distance(point, view.eye) + (2 * CLEAR) / view.pixelsPerMetre(point);
        const rays = [normalize(subtract(point, view.eye)), view.ray(across(CLEAR)), view.ray(across(-CLEAR))];
        if (others.some((other) => rays.some((ray) => rayEntry(other, view, ray) < depth))) return [];
        const shift = shiftOf(profileOf(drawn, [x, y], normal, 0), profileOf(seen, [x, y], normal, reach));
        return shift ? [{ pixel: across(shift.by), error: shift.error }] : [];
      });
      return { box: index, ends, points };
    });
  });
}

function edgesSeen(box: Box, view: View): [number, number][] {
  const edges = facesSeen(box, view).flatMap((face) =>
    face.map((corner, at) => [corner, face[(at + 1) % 4] as number].sort() as [number, number]),
  );
  return [...new Map(edges.map((ends) => [ends.join(), ends])).values()];
}

/** The weighted tones along a line across an edge, one after another. Each is the mean of two along the edge. */
function profileOf(picture: Picture, [x, y]: Vector2, [dx, dy]: Vector2, reach: number): number[] {
  const profile: number[] = [];
  for (let by = -SPACING.profile - reach; by <= SPACING.profile + reach; by += STEP) {
    const a = toneAt(picture, x + by * dx + 0.75 * dy, y + by * dy - 0.75 * dx);
    const b = toneAt(picture, x + by * dx - 0.75 * dy, y + by * dy + 0.75 * dx);
    for (let part = 0; part < 3; part++)
      profile.push((((a[part] as number) + (b[part] as number)) * (WEIGHTS[part] as number)) / 2);
  }
  return profile;
}

/** Where a short profile matches a longer one best. */
function shiftOf(short: readonly number[], long: readonly number[]): Shift | undefined {
  return bestShift(
    range(0, long.length - short.length + 1, 3).map((start) =>
      short.reduce((sum, level, at) => sum + (level - (long[start + at] as number)) ** 2, 0),
    ),
  );
}
