import { radians, type Vector2, type Vector3 } from "@hvcr/schemas";
import type { Size } from "@hvcr/video";
import jpeg from "jpeg-js";

/** Three bytes a pixel, row by row. The top left pixel's centre is at (0.5, 0.5). */
export interface Picture extends Size {
  data: Uint8Array;
}

export function decodePicture(bytes: Uint8Array): Picture {
  return jpeg.decode(bytes, { useTArray: true, formatAsRGBA: false });
}

/** The colour between pixels, by bilinear interpolation. The point must be at least a pixel inside the picture. */
export function colorAt({ data, width }: Picture, [x, y]: Vector2): Vector3 {
  const [column, row] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const [across, down] = [x - 0.5 - column, y - 0.5 - row];
  const along = (at: number): number => (data[at] as number) * (1 - across) + (data[at + 3] as number) * across;
  const channel = (at: number): number => along(at) * (1 - down) + along(at + 3 * width) * down;
  const first = 3 * (row * width + column);
  return [channel(first), channel(first + 1), channel(first + 2)];
}

/** In pixels, for a vertical field of view in degrees. A picture of any shape shows at least the camera's 16:9 view. */
export function focalLengthOf({ width, height }: Size, fov: number): number {
  return Math.min(height, (width * 9) / 16) / (2 * Math.tan(radians(fov) / 2));
}
