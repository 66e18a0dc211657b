import type { Color, Vector2, Vector3 } from "@hvcr/schemas";
import { colorAt, type Picture } from "../../picture.js";
import { type Blob, SPOKES } from "./blob.js";
import { findBlobs } from "./find-blobs.js";

/** Points on the edge of one object in one picture, where it stands against the floor. */
export interface Outline {
  color: Color;
  /** Only roughly. */
  centre: Vector2;
  points: Vector2[];
}

/** Pixels from a blob's rim at which a spoke is sampled, from the outside in. */
const STEP = 0.5;
const OFFSETS = Array.from({ length: 15 }, (_, index) => 3 - STEP * index);
/** The least change of colour across a pixel that counts as an edge, in levels and as a share of the spoke's greatest. */
const FAINTEST = 20;
const FAINTEST_SHARE = 0.4;
/** With less than this share of its edge in view, an object is not measured. */
const LEAST_IN_VIEW = 0.4;

export function findOutlines(picture: Picture): Outline[] {
  const blobs = findBlobs(picture);
  const inPicture = ([x, y]: Vector2): boolean => x > 1 && y > 1 && x < picture.width - 1 && y < picture.height - 1;
  return blobs.flatMap((blob) => {
    const points = blob.radii.flatMap((radius, spoke) => {
      const outside = blob.pointOn(spoke, radius + (OFFSETS[0] as number));
      const isClear = inPicture(outside) && !blobs.some((other) => other !== blob && other.covers(outside, 1));
      return radius > 0 && isClear ? edgeOn(picture, blob, spoke, radius) : [];
    });
    return points.length >= LEAST_IN_VIEW * SPOKES ? [{ color: blob.color, centre: blob.centre, points }] : [];
  });
}

/** The outermost edge along a spoke, to a fraction of a pixel. Metal has stronger ones just inside it. */
function edgeOn(picture: Picture, blob: Blob, spoke: number, radius: number): Vector2[] {
  const colors = OFFSETS.map((offset) => colorAt(picture, blob.pointOn(spoke, radius + offset)));
  const changes = colors.slice(2).map(([red, green, blue], index) => {
    const outer = colors[index] as Vector3;
    return Math.sqrt((red - outer[0]) ** 2 + (green - outer[1]) ** 2 + (blue - outer[2]) ** 2);
  });
  const faintest = Math.max(FAINTEST, FAINTEST_SHARE * Math.max(...changes));
  for (let index = 1; index < changes.length - 1; index++) {
    const [before, peak, after] = changes.slice(index - 1, index + 2) as Vector3;
    if (peak < faintest || peak < before || peak <= after) continue;
    // The top of the parabola through the three.
    const shift = (before - after) / (2 * (before - 2 * peak + after));
    return [blob.pointOn(spoke, radius + (OFFSETS[index + 1] as number) - STEP * shift)];
  }
  return [];
}
