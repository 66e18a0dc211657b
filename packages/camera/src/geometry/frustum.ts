import type { Camera, Vector3 } from "@hvcr/schemas";
import { addScaled, cross, length, normalize, radians, scale, subtract } from "@hvcr/schemas/vector";
import { DEFAULT_SIZE, type Size } from "../size.js";

/** Scenes are framed and judged in this shape, whatever the size of the picture. */
export const VIEW_ASPECT = 16 / 9;

/** A camera's axes, and how far its picture reaches along two of them at unit depth. */
export interface Frustum {
  eye: Vector3;
  right: Vector3;
  up: Vector3;
  forward: Vector3;
  halfWidth: number;
  halfHeight: number;
}

/** What a picture of this shape shows: the camera's 16:9 view, widened or heightened to fit. */
export function frustumOf({ position, target, fov }: Camera, { width, height }: Size = DEFAULT_SIZE): Frustum {
  const sight = subtract(target, position);
  if (length(sight) === 0) throw new RangeError("the camera's position and target are the same point");
  const forward = normalize(sight);
  const level = cross(forward, [0, 0, 1]);
  // Straight down, "upright about z" leaves the turn open; +x then points right.
  const right: Vector3 = length(level) > 1e-9 ? normalize(level) : [1, 0, 0];
  const aspect = width / height;
  const halfHeight = Math.tan(radians(fov) / 2) * Math.max(1, VIEW_ASPECT / aspect);
  return { eye: position, right, up: cross(right, forward), forward, halfWidth: halfHeight * aspect, halfHeight };
}

/** The ray of unit depth that passes `u` to the right of the line of sight and `v` above it. */
export function rayThrough({ forward, right, up }: Frustum, u: number, v: number): Vector3 {
  return addScaled(addScaled(forward, right, u), up, v);
}

/** The ray through the centre of the top left pixel, and its change for each pixel across and down. */
export interface PixelRays {
  eye: Vector3;
  first: Vector3;
  across: Vector3;
  down: Vector3;
}

export function pixelRays(frustum: Frustum, { width, height }: Size): PixelRays {
  return {
    eye: frustum.eye,
    first: rayThrough(frustum, frustum.halfWidth * (1 / width - 1), frustum.halfHeight * (1 - 1 / height)),
    across: scale(frustum.right, (2 * frustum.halfWidth) / width),
    down: scale(frustum.up, (-2 * frustum.halfHeight) / height),
  };
}
