import { loadSimulator } from "@hvcr/physics-sim";
import { type Color, type Scene, type Shape, seeded, type Vector2 } from "@hvcr/schemas";
import type { Size } from "@hvcr/video";
import { randomNormal } from "d3-random";
import { digestOf, type TimedFrame } from "../frames.js";
import { sceneOf } from "./fit/estimate.js";
import { fitScene } from "./fit/fit-scene.js";
import { trackObjects } from "./see/track-objects.js";

/** What the solver made of a video, as plain data. Points are pixels of the frames that it was given. */
export interface Reconstruction {
  size: Size;
  /** The camera's, in degrees above the table and metres from the picture's centre. */
  elevation: number;
  distance: number;
  /** Where each object's centre was seen. */
  tracks: { color: Color; shape: Shape; points: Vector2[] }[];
  /** The scene that retraces the tracks best. */
  scene: Scene;
  /** The most pixels by which that scene misses a detection. */
  misfit: number;
  /** The scenes that fit once noise is added to the tracks. */
  refits: Scene[];
}

const REFITS = 11;
/** In standard errors. More than one, so that a few refits reach the unlikely scenes too. */
const NOISE = 1.5;
/** Seconds that a scene runs beyond the last frame, so that a hit which the fit puts a little late still counts. */
const OVERTIME = 0.4;

/**
 * Recovers a scene from frames alone, or nothing if no object is seen twice. The same frames give the same reconstruction.
 *
 * @example
 * const reconstruction = await reconstructScene(frames);
 * console.log(reconstruction?.scene.physics.damping);
 */
export async function reconstructScene(frames: readonly TimedFrame[]): Promise<Reconstruction | undefined> {
  const tracking = trackObjects(frames);
  if (!tracking) return undefined;
  const seconds = Math.max(...frames.map(({ time }) => time));
  const { estimate, misfit, refit } = fitScene(tracking, seconds, await loadSimulator());
  const random = seeded(digestOf(frames));
  const noise = randomNormal.source(() => random.between(0, 1))(0, NOISE);
  const { size, elevation, distance } = estimate.camera;
  return {
    size,
    elevation,
    distance,
    tracks: tracking.tracks.map(({ detections, ...seen }) => ({
      ...seen,
      points: detections.map(({ pixel }) => pixel),
    })),
    scene: sceneOf(estimate, seconds + OVERTIME),
    misfit,
    refits: Array.from({ length: REFITS }, () => sceneOf(refit(noise), seconds + OVERTIME)),
  };
}
