// Vectors in space. This file is the entry point `@hvcr/schemas/vector`, which a browser can load without a bundler.
import { radians, type Vector3 } from "./geometry.js";

export { degrees, radians } from "./geometry.js";

export const add = (a: Vector3, b: Vector3): Vector3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vector3, b: Vector3): Vector3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vector3, factor: number): Vector3 => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vector3, b: Vector3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vector3): number => Math.sqrt(dot(a, a));
export const normalize = (a: Vector3): Vector3 => scale(a, 1 / length(a));

export function distance(a: Vector3, b: Vector3): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function cross(a: Vector3, b: Vector3): Vector3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** a + b × factor */
export function addScaled(a: Vector3, b: Vector3, factor: number): Vector3 {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

/** The unit vector at an azimuth (anticlockwise from +x) and an elevation above the floor, both in degrees. */
export function direction(azimuth: number, elevation: number): Vector3 {
  const level = Math.cos(radians(elevation));
  return [level * Math.cos(radians(azimuth)), level * Math.sin(radians(azimuth)), Math.sin(radians(elevation))];
}

/** A velocity in the plane is level. */
export function spatial([x, y, z = 0]: readonly [number, number, number?]): Vector3 {
  return [x, y, z];
}
