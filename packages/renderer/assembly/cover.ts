import { add, all, greater, lesser, positive, sub } from "./lanes";
import { COLUMN, COVERAGE, get, PIXEL, ROW, STEP, TILE } from "./samples";

/** Scan lines in each row of pixels: two vectors of them. Along a line, coverage is exact. */
export const LINES = 8;

/**
 * Starts a batch with the pixels of a tile that an outline covers, and counts them. `starts` and `ends` are the addresses
 * of the spans of the tile's scan lines. `left` and `top` are in pixels.
 */
export function cover(starts: usize, ends: usize, left: i32, top: i32): i32 {
  let i = 0;
  for (let row = 0; row < TILE; row++, starts += 4 * LINES, ends += 4 * LINES) {
    const outerStart = clamp(floor(least(starts)), left);
    const outerEnd = clamp(ceil(greatest(ends)), left);
    if (outerStart >= outerEnd) continue;
    const innerStart = clamp(ceil(greatest(starts)), left);
    const innerEnd = clamp(floor(least(ends)), left);
    for (let x = outerStart; x < outerEnd; x++) {
      const share = x >= innerStart && x < innerEnd ? 256 : coverageAt(<f32>x, starts, ends);
      if (share === 0) continue;
      store<i32>(PIXEL + i, row * TILE + x - left);
      store<i32>(COVERAGE + i, share);
      store<f32>(COLUMN + i, <f32>x);
      store<f32>(ROW + i, <f32>(top + row));
      i += 4;
    }
  }
  return i / 4;
}

/** Out of 256. */
function coverageAt(x: f32, starts: usize, ends: usize): i32 {
  let covered = add(overlap(x, starts, ends), overlap(x, starts + STEP, ends + STEP));
  covered = add(covered, swapHalves(covered));
  return <i32>(f32x4.extract_lane(add(covered, swapNeighbours(covered)), 0) * (256 / <f32>LINES) + 0.5);
}

function overlap(x: f32, starts: usize, ends: usize): v128 {
  return positive(sub(lesser(get(ends), all(x + 1)), greater(get(starts), all(x))));
}

/** A column, or the nearer edge of the tile. */
function clamp(x: f32, left: i32): i32 {
  return x <= <f32>left ? left : x >= <f32>(left + TILE) ? left + TILE : <i32>x;
}

/** Of a row's scan lines. */
function least(lines: usize): f32 {
  let value = lesser(get(lines), get(lines + STEP));
  value = lesser(value, swapHalves(value));
  return f32x4.extract_lane(lesser(value, swapNeighbours(value)), 0);
}

function greatest(lines: usize): f32 {
  let value = greater(get(lines), get(lines + STEP));
  value = greater(value, swapHalves(value));
  return f32x4.extract_lane(greater(value, swapNeighbours(value)), 0);
}

function swapHalves(value: v128): v128 {
  return v128.shuffle<f32>(value, value, 2, 3, 0, 1);
}

function swapNeighbours(value: v128): v128 {
  return v128.shuffle<f32>(value, value, 1, 0, 3, 2);
}
