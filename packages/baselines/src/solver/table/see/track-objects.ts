import type { Color, Shape } from "@hvcr/schemas";
import { groups, sort } from "d3-array";
import type { TimedFrame } from "../../frames.js";
import { decodePicture } from "../../picture.js";
import type { PinholeCamera } from "../pinhole-camera.js";
import { findOutlines } from "./find-outlines.js";
import { calibrate, type PlacedOutline, place, recognise } from "./fit-outlines.js";
import type { Placement } from "./silhouette.js";

export interface Detection extends Placement {
  time: number;
}

/** One object, which its colour identifies. */
export interface Track {
  color: Color;
  shape: Shape;
  /** At least two, in order of time. */
  detections: Detection[];
}

export interface Tracking {
  camera: PinholeCamera;
  tracks: Track[];
}

/** An outline that fits worse is not of a whole object. Its points would be off by about a pixel. */
const WORST_MISFIT = 0.8;

/** Finds the objects in some frames, and the camera. It gives nothing unless some object is seen twice. */
export function trackObjects(frames: readonly TimedFrame[]): Tracking | undefined {
  const size = { width: 0, height: 0 };
  const outlines = sort(frames, ({ time }) => time).flatMap(({ jpeg, time }) => {
    const picture = decodePicture(jpeg);
    Object.assign(size, { width: picture.width, height: picture.height });
    return findOutlines(picture).map((outline) => ({ ...outline, time }));
  });
  const fits = ({ misfit }: PlacedOutline): boolean => misfit < WORST_MISFIT;
  const objects = groups(outlines, ({ color }) => color).flatMap(([color, own]) => {
    const samples = recognise(clearest(own), size).filter(fits);
    return samples[0] ? [{ color, shape: samples[0].shape, own, samples }] : [];
  });
  if (objects.length === 0) return undefined;

  const camera = calibrate(
    objects.flatMap(({ samples }) => samples),
    size,
  );
  const tracks = objects.flatMap(({ color, shape, own }) => {
    const detections = own.flatMap((outline) => {
      const placed = place(outline, shape, camera);
      // The last sliver of an object that is leaving has too little colour, and can pass for a gray one.
      const [column, row] = placed.pixel;
      const isInPicture = column > 0 && row > 0 && column < size.width && row < size.height;
      return fits(placed) && isInPicture ? [{ time: outline.time, pixel: placed.pixel, yaw: placed.yaw }] : [];
    });
    return detections.length >= 2 ? [{ color, shape, detections }] : [];
  });
  return tracks.length > 0 ? { camera, tracks } : undefined;
}

/** The first, middle and last of the outlines that are nearly as whole as any. They tend to be far apart. */
function clearest<T extends { points: readonly unknown[] }>(outlines: readonly T[]): T[] {
  const most = Math.max(...outlines.map(({ points }) => points.length));
  const whole = outlines.filter(({ points }) => points.length >= 0.9 * most);
  return [...new Set([0, whole.length >> 1, whole.length - 1])].map((index) => whole[index] as T);
}
