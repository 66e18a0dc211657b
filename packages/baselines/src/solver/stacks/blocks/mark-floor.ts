import { shadeOf } from "@hvcr/renderer";
import type { Size } from "@hvcr/video";
import { range } from "d3-array";
import { LOOK } from "../tones.js";
import { regionsOf } from "./regions.js";

/** Levels across two pixels that no floor has: in the open, more for each level of shadow, and at most. */
const SHARP = { open: 4, growth: 0.7, most: 14 };
/** Levels that the floor loses in a shadow. */
const DEEPEST_SHADOW = 100;

/** The luma of the floor where nothing shades it. */
export const OPEN_FLOOR = shadeOf(LOOK.floor.color, "rubber", 1)[0];
/** Levels within which the open floor keeps to that. A white side is less even, and seldom so near. */
const EXACT = 1.8;
/** How deep and how wide the ripples of compression are. */
const RIPPLES = { levels: 8, pixels: 3 };
/** The least share of a stretch of floor that is out of all shadow. */
const OPEN_SHARE = 0.1;
/** A stretch with a smaller share of the picture may be the floor between two blocks, or the side of a white one. */
const WIDE = 0.02;

/** Of the pixels that were taken for white or gray, marks those that join the open floor with no edge between. */
export function markFloor(surfaces: Size & { surface: string[]; luma: Float32Array }): void {
  const { width, surface, luma } = surfaces;
  const change = (pixel: number, step: number): number =>
    Math.abs((luma[pixel + step] ?? (luma[pixel] as number)) - (luma[pixel - step] ?? (luma[pixel] as number)));
  const isSmooth = (pixel: number): boolean => {
    const shade = OPEN_FLOOR - (luma[pixel] as number);
    const sharp = Math.min(SHARP.open + SHARP.growth * Math.max(shade, 0), SHARP.most);
    const isHueless = surface[pixel] === "white" || surface[pixel] === "gray";
    return (
      isHueless && shade > -EXACT && shade < DEEPEST_SHADOW && Math.max(change(pixel, 1), change(pixel, width)) < sharp
    );
  };
  const isOpen = (pixel: number): boolean => OPEN_FLOOR - (luma[pixel] as number) < EXACT;
  for (const region of regionsOf(surfaces, isSmooth)) {
    if (region.filter(isOpen).length < OPEN_SHARE * region.length) continue;
    const seen = region.length > WIDE * luma.length ? "floor" : "unknown";
    for (const pixel of region) surface[pixel] = seen;
  }
  // Compression leaves ripples on the floor around each thing.
  const ripples = range(luma.length).filter(
    (pixel) => surface[pixel] === "white" && Math.abs((luma[pixel] as number) - OPEN_FLOOR) < RIPPLES.levels,
  );
  for (let pass = 0; pass < RIPPLES.pixels; pass++) {
    const beside = ripples.filter((pixel) => [-width, -1, 1, width].some((step) => surface[pixel + step] === "floor"));
    for (const pixel of beside) surface[pixel] = "floor";
  }
}
