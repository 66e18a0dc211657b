import type { Size } from "@hvcr/camera";
import { encode } from "fast-png";

/** A still PNG of RGBA pixels, such as those of `renderFrame`. */
export function encodePng(pixels: Uint8Array, { width, height }: Size): Uint8Array {
  return encode({ data: pixels, width, height });
}
