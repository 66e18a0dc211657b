import { loadSimulator, type Rollout } from "@hvcr/physics-sim";
import type { Color, PhysicalIntervention, Vector2 } from "@hvcr/schemas";
import type { SolverQuery } from "../solver-query.js";
import { imagine } from "./imagine.js";
import { PinholeCamera } from "./pinhole-camera.js";
import type { Reconstruction } from "./reconstruct-scene.js";

/** One world that the solver ran for a question. */
export interface ImaginedWorld {
  /** The video's own world has none. Objects are named by their colours. */
  changes: PhysicalIntervention[];
  /** Whether the question's outcome occurs there. */
  outcome: boolean;
  /** In pixels, from each object's start through its collisions to its end. A removed object has none. */
  paths: { color: Color; points: Vector2[] }[];
}

export interface SolverAnswer {
  /** Absent if the solver has nothing to go on. */
  yes?: boolean;
  /** The share of the fits, the best one and the refits, that give this answer. With a `doubt` it is 0.5. */
  confidence: number;
  /** Why the answer is no better than a guess, if it is not. */
  doubt?: string;
  /** As the best fit runs them. */
  worlds: ImaginedWorld[];
}

/** A scene that misses a detection by this share of the picture's width, about an object's, is not the video's scene. */
const LOST = 0.04;

/**
 * Answers a question from a reconstruction of its video.
 *
 * @example
 * const { yes, confidence } = await answerQuery({ reconstruction: await reconstructScene(frames), query });
 */
export async function answerQuery({
  reconstruction,
  query,
}: {
  reconstruction?: Reconstruction;
  query: SolverQuery;
}): Promise<SolverAnswer> {
  if (!reconstruction) return { confidence: 0.5, doubt: "no object was seen at two known times", worlds: [] };
  const { size, elevation, distance, tracks, scene, refits, misfit } = reconstruction;
  const unseen = query.colors.find((color) => !tracks.some((track) => track.color === color));
  if (unseen) return { confidence: 0.5, doubt: `no ${unseen} object was seen twice`, worlds: [] };

  const simulator = await loadSimulator();
  const camera = new PinholeCamera(size, elevation, distance);
  const { yes, worlds: imagined } = imagine(query, scene, simulator);
  const worlds = imagined.map(({ rollout, ...world }) => ({ ...world, paths: pathsOf(rollout, camera) }));
  if (misfit > LOST * size.width) {
    return { yes, confidence: 0.5, doubt: `the best fit misses a detection by ${Math.round(misfit)} pixels`, worlds };
  }
  const agreeing = refits.filter((refit) => imagine(query, refit, simulator).yes === yes).length;
  return { yes, confidence: (1 + agreeing) / (1 + refits.length), worlds };
}

function pathsOf(rollout: Rollout, camera: PinholeCamera): ImaginedWorld["paths"] {
  const present = rollout.trajectory.objects.filter(({ removed }) => !removed);
  return present.map(({ id, color }) => {
    const frames = [0, ...rollout.collisions(id).map(({ frame }) => frame), rollout.lastFrame];
    const positions = frames.map((frame) => rollout.pose(id, frame).position);
    return { color, points: positions.map(([x, y]) => camera.toPixel([x, y])) };
  });
}
