// BT.709, limited range. The weights are BT.709's, times 219/255 or 224/255, in 16-bit fixed point.
import { get, PIXELS, TILE } from "./samples";

/** The tile as yuv420p: its luma, and then each plane of chroma, row by row. */
export const YUV = memory.data((3 * TILE * TILE) / 2, 16);
const U = YUV + TILE * TILE;
const V = U + (TILE * TILE) / 4;

export function convertToYuv(): void {
  for (let row = 0; row < TILE; row += 2) {
    for (let column = 0; column < TILE; column += 8) {
      const place = row * TILE + column;
      const upperLeft = get(PIXELS + 4 * place);
      const upperRight = get(PIXELS + 4 * (place + 4));
      const lowerLeft = get(PIXELS + 4 * (place + TILE));
      const lowerRight = get(PIXELS + 4 * (place + TILE + 4));
      v128.store64_lane(YUV + place, bytes(luma(upperLeft), luma(upperRight)), 0);
      v128.store64_lane(YUV + place + TILE, bytes(luma(lowerLeft), luma(lowerRight)), 0);

      // Each sample of chroma is of the sum of four pixels.
      const redBlues = pairSums(
        i32x4.add(redBlue(upperLeft), redBlue(lowerLeft)),
        i32x4.add(redBlue(upperRight), redBlue(lowerRight)),
      );
      const greens = pairSums(
        i32x4.add(green(upperLeft), green(lowerLeft)),
        i32x4.add(green(upperRight), green(lowerRight)),
      );
      const both = bytes(
        scaled(weigh(redBlues, greens, -6596, -22188, 28784), 18, 128),
        scaled(weigh(redBlues, greens, 28784, -26145, -2639), 18, 128),
      );
      const chroma = (row * TILE) / 4 + column / 2;
      v128.store32_lane(U + chroma, both, 0);
      v128.store32_lane(V + chroma, both, 1);
    }
  }
}

function luma(colors: v128): v128 {
  return scaled(weigh(redBlue(colors), green(colors), 11966, 40254, 4064), 16, 16);
}

/** Blue in the low half of each lane, and red in the high half. */
function redBlue(colors: v128): v128 {
  return v128.and(colors, i32x4.splat(0xff00ff));
}

function green(colors: v128): v128 {
  return i16x8.shr_u(colors, 8);
}

function weigh(redBlues: v128, greens: v128, red: i32, green: i32, blue: i32): v128 {
  const weights = i32x4.splat((red << 16) | (blue & 0xffff));
  return i32x4.add(i32x4.dot_i16x8_s(redBlues, weights), i32x4.mul(greens, i32x4.splat(green)));
}

/** Drops `bits` with rounding, and adds `zero`. */
function scaled(sums: v128, bits: i32, zero: i32): v128 {
  return i32x4.shr_s(i32x4.add(sums, i32x4.splat((2 * zero + 1) << (bits - 1))), bits);
}

/** Eight lanes become the sums of four neighbouring pairs. */
function pairSums(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

/** Eight lanes become the first eight bytes. */
function bytes(a: v128, b: v128): v128 {
  const words = i16x8.narrow_i32x4_s(a, b);
  return i8x16.narrow_i16x8_u(words, words);
}
