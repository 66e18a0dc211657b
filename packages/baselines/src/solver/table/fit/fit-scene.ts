import type { Rollout, Simulator } from "@hvcr/physics-sim";
import { distance } from "@hvcr/physics-sim/vector";
import { radians } from "@hvcr/schemas";
import { leastSquares } from "../../least-squares.js";
import type { Tracking } from "../see/track-objects.js";
import { type Estimate, FPS, type Launch, positionAt, sceneOf } from "./estimate.js";
import { firstGuess } from "./first-guess.js";
import { parametersOf, withParameters } from "./parameters.js";

export interface SceneFit {
  estimate: Estimate;
  /** The most pixels by which the fitted scene misses a detection. */
  misfit: number;
  /** The scene that fits once each measurement is moved by `noise()` of its standard errors. */
  refit(noise: () => number): Estimate;
}

/** Standard errors of what the outlines gave: a centre and its bias in pixels, degrees of elevation and yaw, and a share of the distance. */
const ERRORS = { centre: 0.3, bias: 0.4, elevation: 1.5, yaw: 1.5, distance: 0.015 };
/** Pixels a second by which a path may stray after a collision. Where a cube is struck decides much more. */
const DRIFT = { round: 0.5, cube: 2.5 };
/** Each collision magnifies the errors that enter it by about this much. */
const MAGNIFICATION = 2;
/** Shares of the clip that are fitted in turn. A late collision takes place only once the earlier ones are right. */
const HORIZONS = [0.35, 0.65, 1];
const ITERATIONS = 3;

/** Finds the launches, the damping and the camera with which the simulator retraces the tracks. */
export function fitScene(tracking: Tracking, seconds: number, simulator: Simulator): SceneFit {
  const guess = firstGuess(tracking, simulator);
  let fit = { estimate: guess, refit: (_: () => number): Estimate => guess };
  for (const share of HORIZONS) fit = fitUntil(share * seconds, tracking, guess, fit.estimate, simulator);
  const rollout = simulator(sceneOf(fit.estimate, seconds));
  const misfits = tracking.tracks.flatMap(({ detections }, id) =>
    detections.map(({ time, pixel }) => distance(fit.estimate.camera.toPixel(positionAt(rollout, id, time)), pixel)),
  );
  return { ...fit, misfit: Math.max(...misfits) };
}

function fitUntil(
  horizon: number,
  { tracks }: Tracking,
  guess: Estimate,
  start: Estimate,
  simulator: Simulator,
): Omit<SceneFit, "misfit"> {
  // An object that comes into view late still needs two detections.
  const used = tracks.flatMap(({ detections }, id) =>
    detections.filter(({ time }, index) => index < 2 || time <= horizon).map((detection) => ({ id, ...detection })),
  );
  const seconds = Math.max(...used.map(({ time }) => time));
  const expected = simulator(sceneOf(start, seconds));
  const measurements = used.map((each) => ({ ...each, error: standardError(expected, each.id, each.time) }));

  function residuals(parameters: readonly number[]): number[] {
    const estimate = withParameters(start, parameters);
    const { camera, launches } = estimate;
    const rollout = simulator(sceneOf(estimate, seconds));
    const all = [
      (camera.elevation - guess.camera.elevation) / ERRORS.elevation,
      (camera.distance / guess.camera.distance - 1) / ERRORS.distance,
      ...launches.flatMap(({ shape, yaw }, id) =>
        shape === "cube" ? [(yaw - (guess.launches[id] as Launch).yaw) / radians(ERRORS.yaw)] : [],
      ),
    ];
    for (const { id, time, pixel, error } of measurements) {
      const [column, row] = camera.toPixel(positionAt(rollout, id, time));
      all.push((column - pixel[0]) / error, (row - pixel[1]) / error);
    }
    return all;
  }

  /** In the order of the residuals. An outline is misread alike in every frame, so its detections share a bias. */
  function noisy(draw: () => number): number[] {
    const biases = tracks.map(() => [draw(), draw()]);
    const cubes = tracks.filter(({ shape }) => shape === "cube");
    const detections = measurements.flatMap(({ id, error }) =>
      (biases[id] as number[]).map((bias) => draw() + (bias * ERRORS.bias) / error),
    );
    return [draw(), draw(), ...cubes.map(() => draw()), ...detections];
  }

  const { values, steps } = parametersOf(start);
  const { parameters, refit } = leastSquares({ residuals, steps }, values, ITERATIONS);
  return { estimate: withParameters(start, parameters), refit: (draw) => withParameters(start, refit(noisy(draw))) };
}

/** Pixels by which a right scene may miss a detection. It grows after each collision that leads up to it. */
function standardError({ scene, trajectory }: Rollout, id: number, time: number): number {
  const drifts = scene.objects.map(() => 0);
  let error = ERRORS.centre;
  for (const { objects, frame } of trajectory.collisions) {
    const own = objects.some((each) => scene.objects[each]?.shape === "cube") ? DRIFT.cube : DRIFT.round;
    const drift = own + MAGNIFICATION * Math.max(...objects.map((each) => drifts[each] as number));
    if (objects.includes(id)) error += (drift - (drifts[id] as number)) * Math.max(0, time - frame / FPS);
    for (const each of objects) drifts[each] = drift;
  }
  return error;
}
