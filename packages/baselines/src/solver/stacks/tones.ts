import { LOOKS, shadeOf } from "@hvcr/renderer";
import type { Material, Vector3 } from "@hvcr/schemas";
import { least, range } from "d3-array";
import type { Picture } from "../picture.js";

/** The default look. Its palette, its lamps and its floor are the same in every video. */
export const LOOK = LOOKS.studio;

/** Luma, and the blue and red differences about 0, as JPEG has them. Luma is kept twice as sharp as the others. */
export type Tone = Vector3;

export function toneOf(red: number, green: number, blue: number): Tone {
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  return [luma, 0.564 * (blue - luma), 0.713 * (red - luma)];
}

export function toneOfPixel({ data }: Picture, pixel: number): Tone {
  return toneOf(data[3 * pixel] as number, data[3 * pixel + 1] as number, data[3 * pixel + 2] as number);
}

/** The tone between pixels, by bilinear interpolation. Beyond the picture it is that of the nearest edge. */
export function toneAt({ data, width, height }: Picture, x: number, y: number): Tone {
  const left = Math.min(Math.max(x - 0.5, 0), width - 1.001);
  const upper = Math.min(Math.max(y - 0.5, 0), height - 1.001);
  const across = left - Math.floor(left);
  const down = upper - Math.floor(upper);
  const first = 3 * (Math.floor(upper) * width + Math.floor(left));
  const along = (at: number): number => (data[at] as number) * (1 - across) + (data[at + 3] as number) * across;
  const channel = (at: number): number => along(at) * (1 - down) + along(at + 3 * width) * down;
  return toneOf(channel(first), channel(first + 1), channel(first + 2));
}

/** The tones that one surface takes, from its deepest shade to its brightest light. */
export class Shades {
  readonly #byLuma: { tone: Tone; light: number }[];

  constructor(color: string, material: Material, [darkest, brightest]: readonly [number, number]) {
    const lights = range(301).map((step) => darkest * (brightest / darkest) ** (step / 300));
    const shades = lights.map((light) => ({ light, tone: toneOf(...shadeOf(color, material, light)) }));
    this.#byLuma = range(256).map(
      (luma) => least(shades, ({ tone }) => Math.abs(tone[0] - luma)) as (typeof shades)[number],
    );
  }

  /** Levels between a tone and the shade that is as bright. */
  distance(tone: Tone): number {
    const shade = (this.#byLuma[Math.round(tone[0])] as { tone: Tone }).tone;
    return Math.sqrt((tone[0] - shade[0]) ** 2 + (tone[1] - shade[1]) ** 2 + (tone[2] - shade[2]) ** 2);
  }

  /** The light under which it is this bright. The open floor has 1. */
  lightAt(luma: number): number {
    return (this.#byLuma[Math.round(luma)] as { light: number }).light;
  }
}
