// Fits silhouettes to outlines: to tell an object's shape, to place it, and to find the camera.
import { distance } from "@hvcr/physics-sim/vector";
import { radians, SHAPES, type Shape, type Vector3 } from "@hvcr/schemas";
import type { Size } from "@hvcr/video";
import { least, mean, median, sum } from "d3-array";
import { leastSquares, type Problem } from "../../least-squares.js";
import { LAWS, LOOK } from "../laws.js";
import { PinholeCamera } from "../pinhole-camera.js";
import type { Outline } from "./find-outlines.js";
import { type Placement, silhouetteErrors } from "./silhouette.js";

/** The standard error of a point on an outline, in pixels. */
const EDGE_ERROR = 0.35;
const USUAL_ELEVATION = mean(LOOK.camera.elevation) as number;
/** Of a placement's column, row and yaw. */
const STEPS = [0.05, 0.05, 0.005];
const ITERATIONS = 12;

export interface PlacedOutline extends Placement {
  outline: Outline;
  shape: Shape;
  /** The mean of the robust cost over its points. */
  misfit: number;
  camera: PinholeCamera;
}

function residualsOf(
  camera: PinholeCamera,
  shape: Shape,
  { points }: Outline,
  parameters: readonly number[],
): number[] {
  const [column, row, yaw] = parameters as Vector3;
  return silhouetteErrors(camera, shape, { pixel: [column, row], yaw }, points).map((error) => error / EDGE_ERROR);
}

/** The best of several starts, since a cube's silhouette fits fairly well at a wrong yaw too. */
function bestFit(problem: Problem, outline: Outline, shape: Shape, more: number[]): [number[], number] {
  const yaws = shape === "cube" ? [0, 30, 60] : [0];
  const fits = yaws.map((yaw) => leastSquares(problem, [...outline.centre, radians(yaw), ...more], ITERATIONS));
  const { parameters, cost } = fits.reduce((best, fit) => (fit.cost < best.cost ? fit : best));
  return [parameters, cost / outline.points.length];
}

/** Places an object of a known shape, seen through a known camera. */
export function place(outline: Outline, shape: Shape, camera: PinholeCamera): PlacedOutline {
  const residuals = (parameters: readonly number[]): number[] => residualsOf(camera, shape, outline, parameters);
  const [parameters, misfit] = bestFit({ residuals, steps: STEPS }, outline, shape, []);
  const [column, row, yaw] = parameters as Vector3;
  return { outline, shape, camera, misfit, pixel: [column, row], yaw };
}

/** Places an object at whatever distance suits its outline. */
function placeFreely(outline: Outline, shape: Shape, size: Size): PlacedOutline {
  const cameraAt = (metres: number | undefined): PinholeCamera =>
    new PinholeCamera(size, USUAL_ELEVATION, metres as number);
  const radius = median(outline.points, (point) => distance(point, outline.centre)) as number;
  const start = (cameraAt(1).focalLength * LAWS.halfSize * (shape === "sphere" ? 1 : 1.3)) / radius;
  const residuals = (parameters: readonly number[]): number[] =>
    residualsOf(cameraAt(parameters[3]), shape, outline, parameters);
  const [parameters, misfit] = bestFit({ residuals, steps: [...STEPS, 0.02] }, outline, shape, [start]);
  const [column, row, yaw] = parameters as Vector3;
  return { outline, shape, camera: cameraAt(parameters[3]), misfit, pixel: [column, row], yaw };
}

/** Some outlines of one object, placed as the shape that suits them best. */
export function recognise(outlines: readonly Outline[], size: Size): PlacedOutline[] {
  const fits = SHAPES.map((shape) => outlines.map((outline) => placeFreely(outline, shape, size)));
  return least(fits, (placed) => sum(placed, ({ misfit }) => misfit)) as PlacedOutline[];
}

/** The one camera that suits all outlines. Sizes give its distance; how they shrink up the picture, and shapes, its elevation. */
export function calibrate(placed: readonly PlacedOutline[], size: Size): PinholeCamera {
  const cameraOf = ([elevation, metres]: readonly number[]): PinholeCamera =>
    new PinholeCamera(size, elevation as number, metres as number);
  const [lowest, highest] = LOOK.camera.elevation;
  const residuals = (parameters: readonly number[]): number[] => {
    const camera = cameraOf(parameters);
    const errors = placed.map(({ outline, shape }, index) =>
      residualsOf(camera, shape, outline, parameters.slice(2 + 3 * index)),
    );
    return [(camera.elevation - USUAL_ELEVATION) / ((highest - lowest) / 6)].concat(...errors);
  };
  const start = [USUAL_ELEVATION, median(placed, ({ camera }) => camera.distance) as number];
  const { parameters } = leastSquares(
    { residuals, steps: [0.1, 0.02, ...placed.flatMap(() => STEPS)] },
    [...start, ...placed.flatMap(({ pixel, yaw }) => [...pixel, yaw])],
    ITERATIONS,
  );
  return cameraOf(parameters);
}
