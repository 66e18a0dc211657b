import type { Vector3 } from "@hvcr/schemas";
import { length, subtract } from "@hvcr/schemas/vector";
import type { PlacedBox } from "./draw-layout.js";

/** Metres from a point to an upright box. It is 0 inside. */
export function gapTo({ size, position, orientation: [, , z, w] }: PlacedBox, point: Vector3): number {
  const [cos, sin] = [w * w - z * z, 2 * w * z];
  const [dx, dy, dz] = subtract(point, position);
  const beyond = (offset: number, side: number): number => Math.max(Math.abs(offset) - side / 2, 0);
  return length([beyond(cos * dx + sin * dy, size[0]), beyond(cos * dy - sin * dx, size[1]), beyond(dz, size[2])]);
}
