import type { Camera, ObjectId, Vector3 } from "@hvcr/schemas";
import { addScaled, dot, scale } from "@hvcr/schemas/vector";
import { type Frustum, frustumOf } from "./geometry/frustum.js";
import type { Solid } from "./geometry/solid.js";
import { isRemoved, solidOf, type TrajectoryGeometry } from "./solid-of.js";

export type InFrame = "whole" | "part" | "none";

/** How much of an object or a piece of scenery lies in the camera's 16:9 view, hidden or not. Cheaper than `visibility`. */
export function inFrame(trajectory: TrajectoryGeometry, camera: Camera, id: ObjectId, frame: number): InFrame {
  return isRemoved(trajectory, id) ? "none" : framing(solidOf(trajectory, id, frame), frustumOf(camera));
}

export function framing(solid: Solid, frustum: Frustum): InFrame {
  const offset = solid.from(frustum.eye);
  const x = dot(offset, frustum.right);
  const y = dot(offset, frustum.up);
  // Outward normals of the planes through the picture's nearer side edge and its nearer top or bottom edge.
  const side = addScaled(scale(frustum.right, x < 0 ? -1 : 1), frustum.forward, -frustum.halfWidth);
  const end = addScaled(scale(frustum.up, y < 0 ? -1 : 1), frustum.forward, -frustum.halfHeight);
  const opposite = (normal: Vector3): Vector3 =>
    addScaled(scale(normal, -1), frustum.forward, 2 * dot(normal, frustum.forward));
  const inside = (normal: Vector3): boolean => dot(offset, normal) + solid.reach(...normal) <= 0;
  const outside = (normal: Vector3): boolean => dot(offset, normal) - solid.reach(...scale(normal, -1)) >= 0;
  if (inside(side) && inside(end) && inside(opposite(side)) && inside(opposite(end))) return "whole";
  if (outside(side) || outside(end)) return "none";
  // A solid beyond a corner can cross both planes and still miss the picture.
  return [0.25, 0.6, 1, 1.7, 4].some((blend) => outside(addScaled(side, end, blend))) ? "none" : "part";
}
