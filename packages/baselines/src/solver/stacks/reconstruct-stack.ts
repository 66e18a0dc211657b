import { loadSimulator } from "@hvcr/physics-sim";
import { type Camera, type Color, type Scene, seeded, type Vector2 } from "@hvcr/schemas";
import type { Size } from "@hvcr/video";
import { digestOf, type TimedFrame } from "../frames.js";
import { cornersOf, facesSeen } from "./box.js";
import { readStack } from "./read-stack.js";
import { type Fit, retrace } from "./retrace.js";

/** What the solver made of a video of a stack, as plain data. Points are pixels of the frames that it was given. */
export interface StackReconstruction {
  size: Size;
  /** The faces that are turned to the camera, of each block and of each piece of scenery, which has no colour. */
  faces: { color?: Color; points: Vector2[] }[];
  /** Where each ball's centre was seen. */
  tracks: { color: Color; points: Vector2[] }[];
  /** The scenes that retrace the video, best first. */
  fits: Scene[];
  /** That of the best. The origin is on the floor under it. */
  camera: Camera;
  /** Why the fits are not to be trusted, if they are not. */
  doubt?: string;
}

/** The mean loss of a measurement above which the flights are not the balls'. Right ones have about 0.05. */
const LOST = 0.14;

/**
 * Recovers a stack from frames alone, or nothing if no ball is seen to move. The same frames give the same reconstruction.
 *
 * @example
 * const stack = await reconstructStack(frames);
 * console.log(stack?.fits[0]?.objects.map(({ name, size }) => [name, size]));
 */
export async function reconstructStack(frames: readonly TimedFrame[]): Promise<StackReconstruction | undefined> {
  const reading = readStack(frames);
  if (!reading) return undefined;
  const seconds = Math.max(...frames.map(({ time }) => time));
  const fits = retrace(reading, seconds, await loadSimulator(), seeded(digestOf(frames)));
  const { view, boxes } = reading.layout;
  const { cost, residuals } = reading.flights;
  return {
    size: view.size,
    faces: boxes.flatMap((box) => {
      const corners = cornersOf(box).map((corner) => view.toPixel(corner));
      return facesSeen(box, view).map((face) => ({
        color: box.color,
        points: face.map((at) => corners[at] as Vector2),
      }));
    }),
    tracks: reading.tracks.map(({ color, sightings }) => ({ color, points: sightings.map(({ pixel }) => pixel) })),
    fits: fits.map(({ scene }) => scene),
    camera: (fits[0] as Fit).view.camera,
    ...(cost > LOST * residuals.length && { doubt: "no flight passes through all the sightings of some ball" }),
  };
}
