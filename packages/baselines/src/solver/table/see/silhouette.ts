import type { Shape, Vector2 } from "@hvcr/schemas";
import { LAWS } from "../laws.js";
import type { PinholeCamera } from "../pinhole-camera.js";

const HALF = LAWS.halfSize;

/** How an object stands in a picture. */
export interface Placement {
  /** Where its centre shows. */
  pixel: Vector2;
  /** Radians. It matters only for a cube, and only up to a quarter turn. */
  yaw: number;
}

/**
 * How many pixels each point lies outside an object's silhouette; negative inside. Each point's ray is looked along,
 * so that the object flattens into a disc, a swept ellipse or a hexagon, and the ray into a point.
 */
export function silhouetteErrors(
  camera: PinholeCamera,
  shape: Shape,
  { pixel, yaw }: Placement,
  points: readonly Vector2[],
): number[] {
  const [tableX, tableY] = camera.toTable(pixel);
  const [x, y, z] = [tableX, tableY - camera.eye[1], -camera.eye[2]];
  const pixelsPerMetre = camera.focalLength / Math.sqrt(x * x + y * y + z * z);
  const [yawX, yawY] = [Math.cos(yaw), Math.sin(yaw)];
  return points.map((point) => {
    const ray = camera.ray(point);
    const level = Math.sqrt(ray[0] * ray[0] + ray[1] * ray[1]);
    const length = Math.sqrt(level * level + ray[2] * ray[2]);
    // The ray's heading on the table, and the sine and cosine of the angle at which it looks down.
    const headX = ray[0] / level;
    const headY = ray[1] / level;
    const sin = -ray[2] / length;
    const cos = level / length;
    const side = x * headY - y * headX;
    const up = (x * headX + y * headY) * sin + z * cos;
    if (shape === "sphere") return pixelsPerMetre * (Math.sqrt(side * side + up * up) - HALF);
    if (shape === "cylinder") return pixelsPerMetre * outsideCylinder(side, up, sin, cos);
    return pixelsPerMetre * outsideCube(side, up, sin, cos, yawX * headY - yawY * headX, yawX * headX + yawY * headY);
  });
}

/** To first order, by the ellipse's implicit function over its gradient. */
function outsideCylinder(side: number, up: number, sin: number, cos: number): number {
  const beyond = Math.max(Math.abs(up) - HALF * cos, 0) / sin;
  const radius = Math.sqrt(side * side + beyond * beyond);
  return ((radius - HALF) * radius) / (Math.sqrt(side * side + (beyond / sin) ** 2) + 1e-12);
}

/** The hexagon is three strips, one along each of the cube's axes. The first axis points `across` and `ahead`. */
function outsideCube(side: number, up: number, sin: number, cos: number, across: number, ahead: number): number {
  const outsideStrip = (alongSide: number, alongUp: number): number =>
    (Math.abs(side * alongUp - up * alongSide) - HALF * (sin + cos * Math.abs(alongSide))) /
    Math.sqrt(alongSide * alongSide + alongUp * alongUp);
  return Math.max(
    Math.abs(side) - HALF * (Math.abs(across) + Math.abs(ahead)),
    outsideStrip(across, ahead * sin),
    outsideStrip(-ahead, across * sin),
  );
}
