// Vectors in the plane, for stagings; those in space are in `@hvcr/schemas/vector`.
// This file is the entry point `@hvcr/physics-sim/vector`.
import { degrees, radians, type Vector2 } from "@hvcr/schemas";

/** A point or a velocity on the table. A pose's third coordinate, its height, is ignored. */
export type Planar = readonly [x: number, y: number, ...height: number[]];

export const add = (a: Planar, b: Planar): Vector2 => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Planar, b: Planar): Vector2 => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Planar, factor: number): Vector2 => [a[0] * factor, a[1] * factor];
export const dot = (a: Planar, b: Planar): number => a[0] * b[0] + a[1] * b[1];
export const length = (a: Planar): number => Math.sqrt(dot(a, a));
export const distance = (a: Planar, b: Planar): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** The vector of a given length along a heading: degrees anticlockwise from the x axis. */
export function along(heading: number, size = 1): Vector2 {
  return [size * Math.cos(radians(heading)), size * Math.sin(radians(heading))];
}

/** The heading of a vector, in degrees. */
export function headingOf(a: Planar): number {
  return degrees(Math.atan2(a[1], a[0]));
}
