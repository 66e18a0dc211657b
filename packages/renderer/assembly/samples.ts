// Rays are handled in batches, with one short loop for each stage and an array for each quantity. A constant here is
// the address of an array, and `i` in the loops counts bytes. src/raycast/kernels.ts lays typed arrays over them.
import { add, addScaled, mul } from "./lanes";

export const TILE = 16;
/** Three samples for every pixel of a tile. */
export const CAPACITY = 3 * TILE * TILE;
/** The bytes of an array. A vector has three arrays, one after another. */
const ARRAY = 4 * CAPACITY;
/** The bytes of the four samples that each turn of a loop takes. */
export const STEP = 16;

/** Where the ray crosses the picture. Pixel centres are whole numbers. */
export const COLUMN = memory.data(ARRAY, 16);
export const ROW = memory.data(ARRAY, 16);
/** The point on the surface in the body's own axes, in which its box runs from -1 to 1. */
export const LOCAL = memory.data(3 * ARRAY, 16);
/** That point from the body's centre, in half-sizes along the world's axes. */
export const POINT = memory.data(3 * ARRAY, 16);
/** The unit shading normal. */
export const NORMAL = memory.data(3 * ARRAY, 16);
/** How fast the surface turns from one pixel to the next: 0 on a face, and 1 or more on an edge. */
export const TURNING = memory.data(ARRAY, 16);
/** The key light that falls on the surface, and all other light. */
export const DIRECT = memory.data(ARRAY, 16);
export const DIFFUSE = memory.data(ARRAY, 16);
/** How brightly the surface's colour shows; 1 is the colour itself. */
export const LIGHT = memory.data(ARRAY, 16);

/** Where a ray meets the floor, in metres, and the share of each kind of light that reaches that place. */
export const FLOOR_X = memory.data(ARRAY, 16);
export const FLOOR_Y = memory.data(ARRAY, 16);
export const FLOOR_KEY = memory.data(ARRAY, 16);
export const FLOOR_AMBIENT = memory.data(ARRAY, 16);

/** Whole numbers: the pixel's place in the tile, the share of it that is covered out of 256, and 0xRRGGBB. */
export const PIXEL = memory.data(ARRAY, 16);
export const COVERAGE = memory.data(ARRAY, 16);
export const COLOR = memory.data(ARRAY, 16);
/** Metres along the line of sight. */
export const DEPTH = memory.data(ARRAY, 16);

/** The tile being drawn, row by row, as 0xRRGGBB. */
export const PIXELS = memory.data(4 * TILE * TILE, 16);
/** That tile as it would be if a mark covered all its floor. */
export const MARK_PIXELS = memory.data(4 * TILE * TILE, 16);

export function get(at: usize): v128 {
  return v128.load(at);
}

export function set(at: usize, value: v128): void {
  v128.store(at, value);
}

export function x(vector: usize): v128 {
  return v128.load(vector);
}

export function y(vector: usize): v128 {
  return v128.load(vector, ARRAY);
}

export function z(vector: usize): v128 {
  return v128.load(vector, 2 * ARRAY);
}

export function setVector(vector: usize, x: v128, y: v128, z: v128): void {
  v128.store(vector, x);
  v128.store(vector, y, ARRAY);
  v128.store(vector, z, 2 * ARRAY);
}

export function dot(a: usize, b: usize): v128 {
  return addScaled(add(mul(x(a), x(b)), mul(y(a), y(b))), z(a), z(b));
}
