import { crc32, deflateSync } from "node:zlib";
import type { Size } from "@hvcr/camera";

export const SIGNATURE = Buffer.from([137, 80, 78, 71, 13, 10, 26, 10]);

/** A still PNG of RGBA pixels, such as those of `renderFrame`. */
export function encodePng(pixels: Uint8Array, { width, height }: Size): Uint8Array {
  const stride = 4 * width;
  // Each row is led by its filter's byte, which is zero for none.
  const scanlines = new Uint8Array((1 + stride) * height);
  for (let y = 0; y < height; y++) scanlines.set(pixels.subarray(y * stride, (y + 1) * stride), y * (1 + stride) + 1);
  const eightBitRgba = Buffer.from([8, 6, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", words(width, height), eightBitRgba),
    chunk("IDAT", deflateSync(scanlines)),
    chunk("IEND"),
  ]);
}

export function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - type.length), body, words(crc32(body))]);
}

export function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt32BE(value, 4 * index);
  return bytes;
}
