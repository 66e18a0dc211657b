// Reads the tables that src/raycast/table.ts has copied in. WebAssembly cannot gather, so each lane loads for itself.
import { addScaled, all, lesser, mix, mul, positive, root, sub } from "./lanes";
import { COLOR, get, LIGHT, STEP, set } from "./samples";

/** Reads a grid between its points. `u` and `v` must not be negative, and must leave a column and a row beyond. */
export function bilinear(grid: usize, columns: i32, u: v128, v: v128): v128 {
  const column = f32x4.floor(u);
  const row = f32x4.floor(v);
  const at = addresses(grid, addScaled(column, row, all(<f32>columns)));
  const a = i32x4.extract_lane(at, 0);
  const b = i32x4.extract_lane(at, 1);
  const c = i32x4.extract_lane(at, 2);
  const d = i32x4.extract_lane(at, 3);
  const next = 4 * columns;
  const near = linear(pairs(a, b), pairs(c, d), sub(u, column));
  const far = linear(pairs(a + next, b + next), pairs(c + next, d + next), sub(u, column));
  return mix(near, far, sub(v, row));
}

/** The number at each of two addresses, each with the one after it. */
function pairs(a: usize, b: usize): v128 {
  return v128.shuffle<i64>(v128.load64_zero(a), v128.load64_zero(b), 0, 2);
}

/** Mixes the two numbers of each of four pairs. */
function linear(first: v128, second: v128, share: v128): v128 {
  return mix(v128.shuffle<f32>(first, second, 0, 2, 4, 6), v128.shuffle<f32>(first, second, 1, 3, 5, 7), share);
}

/** Sets each sample's colour from its light. `ramp` is a `ColorRamp`'s table, with `steps` entries up to 1. */
export function lookUpColors(count: i32, ramp: usize, steps: i32, last: i32): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    const at = addresses(ramp, lesser(all(<f32>last), mul(root(positive(get(LIGHT + i))), all(<f32>steps))));
    let colors = v128.load32_zero(i32x4.extract_lane(at, 0));
    colors = v128.load32_lane(i32x4.extract_lane(at, 1), colors, 1);
    colors = v128.load32_lane(i32x4.extract_lane(at, 2), colors, 2);
    set(COLOR + i, v128.load32_lane(i32x4.extract_lane(at, 3), colors, 3));
  }
}

/** The addresses of a table's entries, by places that are rounded to whole numbers. */
function addresses(table: usize, places: v128): v128 {
  // Adding 2^23 leaves the rounded number in a float's low bits, which is far cheaper than a checked conversion.
  const whole = v128.and(f32x4.add(places, all(<f32>(1 << 23))), i32x4.splat((1 << 23) - 1));
  return i32x4.add(i32x4.splat(<i32>table), i32x4.shl(whole, 2));
}
