import { constants, crc32, deflateSync } from "node:zlib";
import type { Size } from "@hvcr/camera";
import type { Bounds } from "@hvcr/camera/geometry";

const SIGNATURE = Buffer.from([137, 80, 78, 71, 13, 10, 26, 10]);

/**
 * Writes an animated PNG (https://www.w3.org/TR/png-3/) in which each frame stores only the area that changed. `fast-png`
 * writes only stills, and the encoders on npm that animate keep every frame in memory and stop at 8 bits.
 */
export class AnimatedPng {
  private readonly chunks: Buffer[] = [];
  private frames = 0;
  private sequence = 0;

  /** With a `palette` of red, green and blue bytes, a pixel is an 8-bit index into it. Without, it is a 16-bit gray. */
  constructor(
    private readonly size: Size,
    private readonly fps: number,
    private readonly palette?: Uint8Array,
  ) {}

  /** `scanlines` holds the rows of `area`, each led by its filter's byte. The first frame must cover the picture. */
  add({ left, top, right, bottom }: Bounds, scanlines: Uint8Array): void {
    // The frame lasts 1/fps seconds, and the two zeros keep what is under it and replace it without blending.
    const timing = Buffer.from([0, 1, this.fps >> 8, this.fps & 255, 0, 0]);
    this.chunks.push(chunk("fcTL", words(this.sequence++, right - left, bottom - top, left, top), timing));
    // Runs of one byte are nearly all that there is to find, and looking only for them is several times faster.
    const data = deflateSync(scanlines, { strategy: constants.Z_RLE });
    this.chunks.push(this.frames++ === 0 ? chunk("IDAT", data) : chunk("fdAT", words(this.sequence++), data));
  }

  bytes(): Uint8Array {
    const { size, palette } = this;
    const depthAndType = palette ? [8, 3] : [16, 0];
    return Buffer.concat([
      SIGNATURE,
      chunk("IHDR", words(size.width, size.height), Buffer.from([...depthAndType, 0, 0, 0])),
      chunk("acTL", words(this.frames, 0)),
      ...(palette ? [chunk("PLTE", palette)] : []),
      ...this.chunks,
      chunk("IEND"),
    ]);
  }
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - type.length), body, words(crc32(body))]);
}

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) bytes.writeUInt32BE(value, 4 * index);
  return bytes;
}
