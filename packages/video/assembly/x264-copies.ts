// x264's routines that move pixels between frames and the macroblock in hand.
import { FDEC_STRIDE, FENC_STRIDE } from "./x264-strides";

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
