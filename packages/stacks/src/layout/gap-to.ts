import type { Planar } from "@hvcr/physics-sim/vector";
import type { Vector3 } from "@hvcr/schemas";
import { length, subtract } from "@hvcr/schemas/vector";
import type { PlacedBox } from "./draw-layout.js";

/** Metres from a point to an upright box. It is 0 inside. */
export function gapTo(box: PlacedBox, point: Vector3): number {
  const [along, across, up] = beyondFaces(box, point);
  return length([Math.max(along, 0), Math.max(across, 0), Math.max(up, 0)]);
}

/** Metres by which a point, seen from above, is inside an upright box's nearest side. It is negative outside. */
export function insideBy(box: PlacedBox, [x, y]: Planar): number {
  const [along, across] = beyondFaces(box, [x, y, 0]);
  return -Math.max(along, across);
}

function beyondFaces({ size, position, orientation: [, , z, w] }: PlacedBox, point: Vector3): Vector3 {
  const [cos, sin] = [w * w - z * z, 2 * w * z];
  const [dx, dy, dz] = subtract(point, position);
  const beyond = (offset: number, side: number): number => Math.abs(offset) - side / 2;
  return [beyond(cos * dx + sin * dy, size[0]), beyond(cos * dy - sin * dx, size[1]), beyond(dz, size[2])];
}
