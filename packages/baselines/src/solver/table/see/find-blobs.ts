import { COLORS, type Color, type Vector2, type Vector3 } from "@hvcr/schemas";
import { least } from "d3-array";
import type { Picture } from "../../picture.js";
import { LOOK } from "../laws.js";
import { Blob } from "./blob.js";

/** Levels between a pixel's highest and lowest channel. Compression tints the floor by less. */
const COLOURED = 22;
/** Levels across two pixels. The edge of an object is this sharp, and that of a shadow is not. */
const SHARP = 44;
/** Pixels around a coloured object in which a sharp edge is its own, or its contact shadow's. */
const FRINGE = 2.5;
/** A blob has at least this many pixels for each pixel of the picture's width. Fewer are blends along an edge. */
const LEAST_PIXELS = 0.12;

/** In whole degrees. Shading and blending with the gray floor leave it as it is. */
function hueOf(red: number, green: number, blue: number): number {
  return Math.round((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
}

function paletteHue(color: Color): number {
  return hueOf(...([...Buffer.from(LOOK.objects.palette[color].rubber.slice(1), "hex")] as Vector3));
}

const HUES = COLORS.filter((color) => color !== "gray").map((color) => ({ color, hue: paletteHue(color) }));
const COLOR_BY_HUE = Array.from(
  { length: 360 },
  (_, degrees) => least(HUES, ({ hue }) => -Math.cos(((degrees - hue) * Math.PI) / 180))?.color as Color,
);

/** At most one blob of each colour. A gray object has no hue, so it is told from the shadows by its sharp edges. */
export function findBlobs({ data, width, height }: Picture): Blob[] {
  const byColor = new Map(HUES.map(({ color }) => [color as Color, [] as Vector2[]]));
  const sharp: Vector2[] = [];
  for (let row = 1; row < height - 1; row++) {
    for (let column = 1; column < width - 1; column++) {
      const at = 3 * (row * width + column);
      const red = data[at] as number;
      const green = data[at + 1] as number;
      const blue = data[at + 2] as number;
      if (Math.max(red, green, blue) - Math.min(red, green, blue) > COLOURED) {
        byColor.get(COLOR_BY_HUE[hueOf(red, green, blue)] as Color)?.push([column + 0.5, row + 0.5]);
        continue;
      }
      const across = (data[at + 4] as number) - (data[at - 2] as number);
      const down = (data[at + 1 + 3 * width] as number) - (data[at + 1 - 3 * width] as number);
      if (across * across + down * down > SHARP * SHARP) sharp.push([column + 0.5, row + 0.5]);
    }
  }
  const blobOf = (color: Color, pixels: Vector2[]): Blob[] =>
    pixels.length >= LEAST_PIXELS * width ? [new Blob(color, pixels)] : [];
  const coloured = [...byColor].flatMap(([color, pixels]) => blobOf(color, pixels));
  const gray = sharp.filter((pixel) => !coloured.some((blob) => blob.covers(pixel, FRINGE)));
  return [...coloured, ...blobOf("gray", gray)];
}
