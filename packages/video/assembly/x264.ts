// AssemblyScript. The embedded x264 lacks its assembly routines, and spends half its time in the plain C ones. These
// do the same work with SIMD and give the same results. Each has the name, in camel case, and the arguments of the
// routine that it stands in for. They work in FFmpeg's memory, so they must keep no data of their own.

/** x264's own routine, for the cases that ours leaves to it. */
declare function plainMcLuma(
  to: usize,
  toStride: usize,
  planes: usize,
  stride: usize,
  mvx: i32,
  mvy: i32,
  width: i32,
  height: i32,
  weight: usize,
): void;

/** Bytes from row to row in x264's copies of the macroblock being encoded, and of its reconstruction. */
const FENC_STRIDE: usize = 16;
const FDEC_STRIDE: usize = 32;
/** Where an `x264_weight_t` has its function, which is null unless the prediction is weighted. */
const WEIGHT_FUNCTION: usize = 44;

/** Predicts a block of luma. Nearly always it has not moved, or has moved by whole pixels, and is a plain copy. */
export function mcLuma(
  to: usize,
  toStride: usize,
  planes: usize,
  stride: usize,
  mvx: i32,
  mvy: i32,
  width: i32,
  height: i32,
  weight: usize,
): void {
  // Motion vectors are in quarters of a pixel.
  if (width !== 16 || ((mvx | mvy) & 3) !== 0 || load<usize>(weight + WEIGHT_FUNCTION) !== 0) {
    plainMcLuma(to, toStride, planes, stride, mvx, mvy, width, height, weight);
    return;
  }
  const from = load<usize>(planes) + (mvy >> 2) * stride + (mvx >> 2);
  for (let row = 0; row < height; row++) v128.store(to + row * toStride, v128.load(from + row * stride));
}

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

// In a frame, x264 keeps the two planes of chroma interleaved. In a macroblock, they lie side by side.

export function loadDeinterleaveChromaFenc(to: usize, from: usize, stride: usize, height: i32): void {
  for (let row = 0; row < height; row++) v128.store(to + row * FENC_STRIDE, deinterleaved(from + row * stride));
}

export function loadDeinterleaveChromaFdec(to: usize, from: usize, stride: usize, height: i32): void {
  for (let row = 0; row < height; row++) {
    const both = deinterleaved(from + row * stride);
    v128.store64_lane(to + row * FDEC_STRIDE, both, 0);
    v128.store64_lane(to + row * FDEC_STRIDE + FDEC_STRIDE / 2, both, 1);
  }
}

export function storeInterleaveChroma(to: usize, stride: usize, u: usize, v: usize, height: i32): void {
  for (let row = 0; row < height; row++)
    v128.store(to + row * stride, interleaved(u + row * FDEC_STRIDE, v + row * FDEC_STRIDE));
}

export function planeCopyInterleave(
  to: usize,
  stride: usize,
  u: usize,
  strideU: usize,
  v: usize,
  strideV: usize,
  width: i32,
  height: i32,
): void {
  for (let row = 0; row < height; row++, to += stride, u += strideU, v += strideV) {
    let x = 0;
    for (; x + 8 <= width; x += 8) v128.store(to + 2 * x, interleaved(u + x, v + x));
    for (; x < width; x++) store<u16>(to + 2 * x, <u16>load<u8>(u + x) | ((<u16>load<u8>(v + x)) << 8));
  }
}

function interleaved(u: usize, v: usize): v128 {
  return v128.or(v128.load8x8_u(u), i16x8.shl(v128.load8x8_u(v), 8));
}

function deinterleaved(at: usize): v128 {
  const pairs = v128.load(at);
  return i8x16.narrow_i16x8_u(v128.and(pairs, i16x8.splat(0xff)), i16x8.shr_u(pairs, 8));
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
