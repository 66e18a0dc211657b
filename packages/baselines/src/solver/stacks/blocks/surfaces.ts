import { ALL_COLORS, type Color } from "@hvcr/schemas";
import type { Picture } from "../../picture.js";
import { LOOK, Shades, toneOfPixel } from "../tones.js";
import { markFloor } from "./mark-floor.js";

/** What a pixel may show. A block is named by its colour. */
export type Surface = Color | "scenery" | "floor" | "unknown";

/** From a crevice to a lit top. */
const LIGHTS = [0.1, 1.1] as const;

export const SHADES = new Map<Surface, Shades>([
  ...ALL_COLORS.map((color) => [color, new Shades(LOOK.objects.palette[color].rubber, "rubber", LIGHTS)] as const),
  ["scenery", new Shades(LOOK.scenery.colors.wall, "rubber", LIGHTS)],
  ["floor", new Shades(LOOK.floor.color, "rubber", LIGHTS)],
]);

/** Levels. A tone that is farther from every surface's shades is a blend of two. */
const BLEND = 14;
/** The luma that parts the three blocks without a hue. */
const LUMA = { black: 44, gray: 127 };

const HUELESS: readonly Surface[] = ["black", "gray", "white", "floor"];
const HUED = [...SHADES].filter(([surface]) => !HUELESS.includes(surface));

/** A picture's pixels, row by row. */
export interface Surfaces {
  width: number;
  height: number;
  surface: Surface[];
  luma: Float32Array;
}

/** Says what each pixel shows, from its tone. */
export function findSurfaces(picture: Picture): Surfaces {
  const { width, height } = picture;
  const luma = new Float32Array(width * height);
  const surface = Array.from(luma, (_, pixel): Surface => {
    const tone = toneOfPixel(picture, pixel);
    luma[pixel] = tone[0];
    let best: Surface = tone[0] < LUMA.black ? "black" : tone[0] < LUMA.gray ? "gray" : "white";
    let nearest = Math.sqrt(tone[1] ** 2 + tone[2] ** 2);
    if (nearest < 3) return best;
    for (const [candidate, shades] of HUED) {
      const distance = shades.distance(tone);
      if (distance < nearest) [best, nearest] = [candidate, distance];
    }
    return nearest < BLEND ? best : "unknown";
  });
  const surfaces = { width, height, surface, luma };
  markFloor(surfaces);
  return { ...surfaces, surface: withoutSlivers(surfaces) };
}

/** Takes those of some pixels that show one surface to show another. */
export function repainted(surfaces: Surfaces, pixels: readonly number[], from: Surface, to: Surface): Surfaces {
  const surface = [...surfaces.surface];
  for (const pixel of pixels) if (surface[pixel] === from) surface[pixel] = to;
  return { ...surfaces, surface };
}

/** A morphological opening. Where two surfaces meet, their blend often has the tone of a third. */
function withoutSlivers({ width, surface }: Surfaces): Surface[] {
  const around = [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
  const kept = surface.map((): Surface => "unknown");
  for (let pixel = width + 1; pixel < surface.length - width - 1; pixel++) {
    const own = surface[pixel] as Surface;
    if (around.every((step) => surface[pixel + step] === own)) for (const step of around) kept[pixel + step] = own;
  }
  return kept;
}
