import type { Camera, Vector3 } from "@hvcr/schemas";
import { dot, subtract } from "@hvcr/schemas/vector";
import { type Frustum, frustumOf, rayThrough } from "./geometry/frustum.js";
import { DEFAULT_SIZE, type Size } from "./size.js";

/** A place in a picture, in pixels from its top left corner. */
export interface PicturePoint {
  x: number;
  y: number;
}

/** Where a point appears in a picture. `depth` is in metres along the line of sight, and negative behind the camera. */
export function project(camera: Camera, point: Vector3, size: Size = DEFAULT_SIZE): PicturePoint & { depth: number } {
  return toPicture(frustumOf(camera, size), size, subtract(point, camera.position));
}

/** `project` for a point that is measured from the eye. */
export function toPicture(frustum: Frustum, size: Size, offset: Vector3): PicturePoint & { depth: number } {
  const depth = dot(offset, frustum.forward);
  return {
    x: (size.width / 2) * (1 + dot(offset, frustum.right) / (depth * frustum.halfWidth)),
    y: (size.height / 2) * (1 - dot(offset, frustum.up) / (depth * frustum.halfHeight)),
    depth,
  };
}

export interface TablePointOptions {
  /** The picture that the pixel belongs to. Default 960×540. */
  size?: Size;
  /** Metres above the table; `halfSize` gives the centre of an object that stands there. Default 0. */
  z?: number;
}

/** The inverse of `project`: the point on the table that a pixel shows, or undefined above the horizon. */
export function tablePoint(
  camera: Camera,
  { x, y }: PicturePoint,
  { size = DEFAULT_SIZE, z = 0 }: TablePointOptions = {},
): Vector3 | undefined {
  const frustum = frustumOf(camera, size);
  const ray = rayThrough(
    frustum,
    ((2 * x) / size.width - 1) * frustum.halfWidth,
    (1 - (2 * y) / size.height) * frustum.halfHeight,
  );
  const distance = (z - frustum.eye[2]) / ray[2];
  if (!(distance > 0 && distance < Infinity)) return undefined;
  return [frustum.eye[0] + ray[0] * distance, frustum.eye[1] + ray[1] * distance, z];
}
