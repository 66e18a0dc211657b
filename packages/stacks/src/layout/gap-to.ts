import type { Planar } from "@hvcr/physics-sim/vector";
import type { Quaternion, Vector3 } from "@hvcr/schemas";
import type { PlacedBox } from "./draw-layout.js";

/** Metres from a point to an upright box. It is 0 inside. */
export function gapTo(box: PlacedBox, point: Vector3): number {
  const up = Math.abs(point[2] - box.position[2]) - box.size[2] / 2;
  return Math.sqrt(
    Math.max(beyondEnds(box, point), 0) ** 2 + Math.max(beyondSides(box, point), 0) ** 2 + Math.max(up, 0) ** 2,
  );
}

/** Metres by which a point, seen from above, is inside an upright box's nearest side. It is negative outside. */
export function insideBy(box: PlacedBox, point: Planar): number {
  return -Math.max(beyondEnds(box, point), beyondSides(box, point));
}

// A search measures millions of gaps, so these make no arrays.
function beyondEnds({ size, position, orientation }: PlacedBox, point: Planar): number {
  const along = cosine(orientation) * (point[0] - position[0]) + sine(orientation) * (point[1] - position[1]);
  return Math.abs(along) - size[0] / 2;
}

function beyondSides({ size, position, orientation }: PlacedBox, point: Planar): number {
  const across = cosine(orientation) * (point[1] - position[1]) - sine(orientation) * (point[0] - position[0]);
  return Math.abs(across) - size[1] / 2;
}

const cosine = (yaw: Quaternion): number => yaw[3] ** 2 - yaw[2] ** 2;
const sine = (yaw: Quaternion): number => 2 * yaw[3] * yaw[2];
