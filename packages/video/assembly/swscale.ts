// The two filters with which FFmpeg resizes a plane of 8-bit samples.

/** Resizes a row. Each 15-bit result is `taps` samples, from its own start on, times its own 16-bit weights. */
export function hScale8To15(
  _context: usize,
  to: usize,
  width: i32,
  from: usize,
  weights: usize,
  starts: usize,
  taps: i32,
): void {
  // Eight taps are taken at once, so the last eight may reach into the next result's weights.
  const whole = (taps - 1) & ~7;
  const isOwn = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(taps - whole)));
  for (let x = 0; x < width; x++, weights += 2 * taps) {
    const samples = from + load<i32>(starts + 4 * x);
    let sums = i32x4.dot_i16x8_s(v128.load8x8_u(samples + whole), v128.and(v128.load(weights + 2 * whole), isOwn));
    for (let tap = 0; tap < whole; tap += 8)
      sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load8x8_u(samples + tap), v128.load(weights + 2 * tap)));
    sums = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
    sums = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 1, 0, 3, 2));
    store<i16>(to + 2 * x, min(i32x4.extract_lane(sums, 0) >> 7, 32767));
  }
}

/** Mixes `taps` resized rows into one of bytes. `dither` has eight bytes, which repeat from `offset` on. */
export function yuv2PlaneX(
  weights: usize,
  taps: i32,
  rows: usize,
  to: usize,
  width: i32,
  dither: usize,
  offset: i32,
): void {
  const noise = i16x8.extend_low_i8x16_u(i64x2.splat(rotr<i64>(load<i64>(dither), 8 * (offset & 7))));
  for (let x = 0; x < width; x += 8) {
    let low = i32x4.shl(i32x4.extend_low_i16x8_u(noise), 12);
    let high = i32x4.shl(i32x4.extend_high_i16x8_u(noise), 12);
    for (let tap = 0; tap < taps; tap++) {
      const samples = v128.load(load<usize>(rows + 4 * tap) + 2 * x);
      const weight = v128.load16_splat(weights + 2 * tap);
      low = i32x4.add(low, i32x4.extmul_low_i16x8_s(samples, weight));
      high = i32x4.add(high, i32x4.extmul_high_i16x8_s(samples, weight));
    }
    const mixed = i16x8.narrow_i32x4_s(i32x4.shr_s(low, 19), i32x4.shr_s(high, 19));
    const bytes = i64x2.extract_lane(i8x16.narrow_i16x8_u(mixed, mixed), 0);
    if (x + 8 <= width) store<i64>(to + x, bytes);
    else for (let rest = 0; x + rest < width; rest++) store<u8>(to + x + rest, <u8>(bytes >> (8 * rest)));
  }
}
