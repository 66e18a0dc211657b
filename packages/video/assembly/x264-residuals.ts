// x264's routines that transform, quantise and measure what is left of a macroblock after its prediction.
import { FDEC_STRIDE, FENC_STRIDE } from "./x264-strides";

/** Transforms the difference between two 8×8 blocks, as four 4×4 blocks of 16-bit coefficients. */
export function sub8x8Dct(coefficients: usize, source: usize, prediction: usize): void {
  sub8x4Dct(coefficients, source, prediction);
  sub8x4Dct(coefficients + 64, source + 4 * FENC_STRIDE, prediction + 4 * FDEC_STRIDE);
}

/** H.264's core transform, on two 4×4 blocks side by side: down the columns, and then along the rows. */
function sub8x4Dct(coefficients: usize, source: usize, prediction: usize): void {
  const row0 = difference(source, prediction);
  const row1 = difference(source + FENC_STRIDE, prediction + FDEC_STRIDE);
  const row2 = difference(source + 2 * FENC_STRIDE, prediction + 2 * FDEC_STRIDE);
  const row3 = difference(source + 3 * FENC_STRIDE, prediction + 3 * FDEC_STRIDE);
  if (!v128.any_true(v128.or(v128.or(row0, row1), v128.or(row2, row3)))) {
    storeRows(coefficients, row0, row0);
    storeRows(coefficients + 16, row0, row0);
    return;
  }
  const down0 = frequency0(row0, row1, row2, row3);
  const down1 = frequency1(row0, row1, row2, row3);
  const down2 = frequency2(row0, row1, row2, row3);
  const down3 = frequency3(row0, row1, row2, row3);

  // These shuffles transpose both blocks.
  const left01 = v128.shuffle<i16>(down0, down1, 0, 8, 1, 9, 2, 10, 3, 11);
  const left23 = v128.shuffle<i16>(down2, down3, 0, 8, 1, 9, 2, 10, 3, 11);
  const right01 = v128.shuffle<i16>(down0, down1, 4, 12, 5, 13, 6, 14, 7, 15);
  const right23 = v128.shuffle<i16>(down2, down3, 4, 12, 5, 13, 6, 14, 7, 15);
  const leftNear = v128.shuffle<i32>(left01, left23, 0, 4, 1, 5);
  const leftFar = v128.shuffle<i32>(left01, left23, 2, 6, 3, 7);
  const rightNear = v128.shuffle<i32>(right01, right23, 0, 4, 1, 5);
  const rightFar = v128.shuffle<i32>(right01, right23, 2, 6, 3, 7);
  const a = lowHalves(leftNear, rightNear);
  const b = highHalves(leftNear, rightNear);
  const c = lowHalves(leftFar, rightFar);
  const d = highHalves(leftFar, rightFar);

  storeRows(coefficients, frequency0(a, b, c, d), frequency1(a, b, c, d));
  storeRows(coefficients + 16, frequency2(a, b, c, d), frequency3(a, b, c, d));
}

// The rows of the transform's matrix: (1, 1, 1, 1), (2, 1, -1, -2), (1, -1, -1, 1) and (1, -2, 2, -1).
function frequency0(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.add(i16x8.add(a, d), i16x8.add(b, c));
}

function frequency1(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.add(i16x8.shl(i16x8.sub(a, d), 1), i16x8.sub(b, c));
}

function frequency2(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.sub(i16x8.add(a, d), i16x8.add(b, c));
}

function frequency3(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.sub(i16x8.sub(a, d), i16x8.shl(i16x8.sub(b, c), 1));
}

/** Stores two rows of the left block, and the same two of the right one, which follows it in memory. */
function storeRows(at: usize, first: v128, second: v128): void {
  v128.store(at, lowHalves(first, second));
  v128.store(at + 32, highHalves(first, second));
}

/** Quantises four 4×4 blocks in place. Each bit of the result says whether a block has anything left. */
export function quant4x4x4(coefficients: usize, factors: usize, biases: usize): i32 {
  let left = 0;
  for (let block = 0; block < 4; block++) {
    const at = coefficients + 32 * block;
    if (!v128.any_true(v128.or(v128.load(at), v128.load(at + 16)))) continue;
    if (v128.any_true(v128.or(quantise(at, factors, biases), quantise(at + 16, factors + 16, biases + 16))))
      left |= 1 << block;
  }
  return left;
}

/** Eight coefficients become ±((|coefficient| + bias) × factor >> 16). */
function quantise(at: usize, factors: usize, biases: usize): v128 {
  const values = v128.load(at);
  const biased = i16x8.add(i16x8.abs(values), v128.load(biases));
  const low = i32x4.extmul_low_i16x8_u(biased, v128.load(factors));
  const high = i32x4.extmul_high_i16x8_u(biased, v128.load(factors));
  const sizes = i16x8.narrow_i32x4_u(i32x4.shr_u(low, 16), i32x4.shr_u(high, 16));
  const signs = i16x8.shr_s(values, 15);
  const levels = i16x8.sub(v128.xor(sizes, signs), signs);
  v128.store(at, levels);
  return levels;
}

/** The sum of squared differences between two 8×8 blocks. */
export function pixelSsd8x8(a: usize, strideA: usize, b: usize, strideB: usize): i32 {
  let sums = i32x4.splat(0);
  for (let row = 0; row < 8; row++) {
    const apart = difference(a + row * strideA, b + row * strideB);
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(apart, apart));
  }
  const pairs = i32x4.add(sums, highHalves(sums, sums));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/** Eight pixels less eight others. */
function difference(a: usize, b: usize): v128 {
  return i16x8.sub(v128.load8x8_u(a), v128.load8x8_u(b));
}

function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 0, 2);
}

function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 1, 3);
}
