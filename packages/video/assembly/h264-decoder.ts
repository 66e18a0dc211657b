// The two routines in which FFmpeg's H.264 decoder spends most of its time when little of the picture moves.

/** Predicts a macroblock of luma that has moved by whole pixels, or not at all. */
export function putH264Qpel16Mc00(to: usize, from: usize, stride: usize): void {
  for (let row = 0; row < 16; row++) v128.store(to + row * stride, v128.load(from + row * stride));
}

/** Predicts eight columns of chroma from between the samples of a reference. `x` and `y` are in eighths of a sample. */
export function putH264ChromaMc8(to: usize, from: usize, stride: usize, height: i32, x: i32, y: i32): void {
  for (let row = 0; row < height; row++, to += stride, from += stride) {
    if ((x | y) === 0) {
      store<u64>(to, load<u64>(from));
      continue;
    }
    const upper = i16x8.add(weighted(from, (8 - x) * (8 - y)), weighted(from + 1, x * (8 - y)));
    const lower = i16x8.add(weighted(from + stride, (8 - x) * y), weighted(from + stride + 1, x * y));
    const mean = i16x8.shr_u(i16x8.add(i16x8.add(upper, lower), i16x8.splat(32)), 6);
    v128.store64_lane(to, i8x16.narrow_i16x8_u(mean, mean), 0);
  }
}

function weighted(at: usize, weight: i32): v128 {
  return i16x8.mul(v128.load8x8_u(at), i16x8.splat(<i16>weight));
}
