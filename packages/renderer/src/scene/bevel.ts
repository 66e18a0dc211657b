import type { Solid } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";

/** The width of the rounded look along each edge of an ordinary object, in half-sizes. */
const BEVEL = 0.14;

/**
 * The slope at the rim of a flat face, which is shaded as if it bulged a little. A truly flat mirror shows one even
 * tone, and a metal cube would pass for a rubber one.
 */
export const CROWN = { metal: 0.24, rubber: 0.05 };

/** How a form's shading rounds its edges. Its outline stays sharp. */
export interface Bevel {
  /** The bevel's width along each of the solid's own axes, as a share of its half-length there. */
  a: number;
  b: number;
  c: number;
  crown: number;
}

/** A bevel of one width in metres all round, and narrower on a thin solid. */
export function bevelOf({ halfA, halfB, halfC }: Solid, halfSize: number, crown: number): Bevel {
  const width = BEVEL * Math.min(halfSize, 2 * Math.min(halfA, halfB, halfC));
  return { a: width / halfA, b: width / halfB, c: width / halfC, crown };
}

/** The shading normal, not of unit length, at a point on a cube or a cylinder of half-size 1. */
export function bentNormal(form: "cube" | "cylinder", { a, b, c, crown }: Bevel, [x, y, z]: Vector3): Vector3 {
  const upward = overhang(z, c) + crown * z;
  if (form === "cube") return [overhang(x, a) + crown * x, overhang(y, b) + crown * y, upward];
  const radius = Math.sqrt(x * x + y * y);
  const outward = overhang(radius, a) / (radius + 1e-9) + crown;
  return [x * outward, y * outward, upward];
}

/** 0 until a coordinate reaches the bevel, then growing to ±1 at the surface. */
function overhang(value: number, width: number): number {
  const start = 1 - width;
  return value > start ? (value - start) / width : value < -start ? (value + start) / width : 0;
}
