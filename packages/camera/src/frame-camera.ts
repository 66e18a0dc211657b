import type { Camera, Vector3 } from "@hvcr/schemas";
import { addScaled, direction, dot, radians, scale } from "@hvcr/schemas/vector";
import { VIEW_ASPECT } from "./geometry/frustum.js";
import type { Solid } from "./geometry/solid.js";

export interface FrameCameraOptions {
  /** Half the width of an object at one of the points, in metres. */
  halfSize: number;
  /** The side from which the camera looks, in degrees anticlockwise from +x. */
  azimuth: number;
  /** Degrees above the table, more than 0 and less than 90. */
  elevation: number;
  /** The share of the frame's width and height to keep clear along each edge. Default 0.04. */
  margin?: number;
  /** Degrees from the top of the view to its bottom. Default 22. */
  fov?: number;
  /** Scenery, and objects of any size in any pose, to show wholly as well. `solidOf` gives them. */
  solids?: readonly Solid[];
}

/** A long lens, so that near and far objects differ little in size. Degrees, top to bottom. */
const FOV = 22;

/**
 * The closest centred camera whose 16:9 view wholly shows an upright object, of any shape and yaw, at each of `points`.
 *
 * @example
 * frameCamera([[-2, 0, 0.25], [2, 1, 0.25]], { halfSize: 0.25, azimuth: 270, elevation: 45 });
 */
export function frameCamera(
  points: readonly Vector3[],
  { halfSize, azimuth, elevation, margin = 0.04, fov = FOV, solids = [] }: FrameCameraOptions,
): Camera {
  if (points.length + solids.length === 0) throw new RangeError("frameCamera needs at least one point or solid");
  if (!(elevation > 0 && elevation < 90)) throw new RangeError("frameCamera needs an elevation between 0 and 90");
  const forward = scale(direction(azimuth, elevation), -1);

  /** How far out along its normal an edge's plane must lie to touch the outermost object. */
  const outermost = (normal: Vector3): number => {
    const reach = halfSize * (Math.SQRT2 * Math.hypot(normal[0], normal[1]) + Math.abs(normal[2]));
    const ofPoints = points.reduce((most, point) => Math.max(most, dot(point, normal)), -Infinity) + reach;
    return solids.reduce((most, solid) => Math.max(most, solid.support(normal)), ofPoints);
  };
  /** Two opposite edges' planes meet in a line. The camera must be centred on that line, and no closer. */
  const fit = (axis: Vector3, slope: number): { shift: Vector3; depth: number } => {
    const high = outermost(addScaled(axis, forward, -slope));
    const low = outermost(addScaled(scale(axis, -1), forward, -slope));
    return { shift: scale(axis, (high - low) / 2), depth: -(high + low) / (2 * slope) };
  };

  const slope = Math.tan(radians(fov) / 2) * (1 - 2 * margin);
  const across = fit(direction(azimuth + 90, 0), slope * VIEW_ASPECT);
  const upward = fit(direction(azimuth + 180, 90 - elevation), slope);
  const position = addScaled(addScaled(across.shift, upward.shift, 1), forward, Math.min(across.depth, upward.depth));
  const [x, y] = addScaled(position, forward, -position[2] / forward[2]);
  return { position, target: [x, y, 0], fov };
}
