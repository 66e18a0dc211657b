import type { Size } from "@hvcr/camera";
import { kernels, pixels, yuvPixels } from "./kernels.js";
import { TILE } from "./tiles.js";

/** A buffer that the ray caster patches one tile at a time. */
export interface Picture {
  readonly data: Uint8Array<ArrayBuffer>;
  /** Stores the tile that is in `pixels`, less any part beyond the picture's edge. */
  write(left: number, top: number): void;
}

/** sRGB with an opaque alpha channel, four bytes a pixel. */
export class RgbaPicture implements Picture {
  readonly data: Uint8Array<ArrayBuffer>;

  constructor(private readonly size: Size) {
    this.data = new Uint8Array(size.width * size.height * 4).fill(255);
  }

  write(left: number, top: number): void {
    const { data, size } = this;
    for (let y = 0; y < TILE && top + y < size.height; y++) {
      for (let x = 0; x < TILE && left + x < size.width; x++) {
        const color = pixels[y * TILE + x] as number;
        const at = ((top + y) * size.width + left + x) * 4;
        data[at] = color >> 16;
        data[at + 1] = color >> 8;
        data[at + 2] = color;
      }
    }
  }
}

/** Planar yuv420p, BT.709, limited range. */
export class YuvPicture implements Picture {
  readonly data: Uint8Array<ArrayBuffer>;
  private readonly words: DataView;

  constructor(private readonly size: Size) {
    this.data = new Uint8Array((size.width * size.height * 3) / 2);
    this.words = new DataView(this.data.buffer);
  }

  write(left: number, top: number): void {
    const { width, height } = this.size;
    const [columns, rows] = [Math.min(TILE, width - left), Math.min(TILE, height - top)];
    const chroma = width * height + ((top * width) >> 2) + (left >> 1);
    kernels.convertToYuv();
    this.copy(0, TILE, top * width + left, width, columns, rows);
    this.copy(TILE * TILE, TILE >> 1, chroma, width >> 1, columns >> 1, rows >> 1);
    this.copy((5 * TILE * TILE) >> 2, TILE >> 1, chroma + ((width * height) >> 2), width >> 1, columns >> 1, rows >> 1);
  }

  /** Copies one plane of the tile. Its rows are too short for `set` to pay. */
  private copy(from: number, fromStride: number, to: number, toStride: number, columns: number, rows: number): void {
    const [source, target] = [yuvPixels, this.words];
    for (let row = 0; row < rows; row++, from += fromStride, to += toStride) {
      let x = 0;
      for (; x + 4 <= columns; x += 4) target.setInt32(to + x, source.getInt32(from + x, true), true);
      for (; x < columns; x++) target.setUint8(to + x, source.getUint8(from + x));
    }
  }
}
