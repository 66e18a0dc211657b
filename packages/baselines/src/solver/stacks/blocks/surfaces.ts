import { shadeOf } from "@hvcr/renderer";
import { ALL_COLORS, type Color } from "@hvcr/schemas";
import type { Picture } from "../../picture.js";
import { LOOK, Shades, toneOfPixel } from "../tones.js";
import { regionsOf } from "./regions.js";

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
/** Levels across two pixels. No shadow on the floor has an edge this sharp. */
const SHARP = 10;
/** The luma that parts the three blocks without a hue, and the least that the floor has in a shadow. */
const LUMA = { black: 44, gray: 127, shadow: 95 };

/** The luma of the floor where nothing shades it. */
export const OPEN_FLOOR = shadeOf(LOOK.floor.color, "rubber", 1)[0];
/** Levels within which the open floor keeps to that. A white side is less even, and seldom so near. */
const EXACT = 1.8;
/** The least share of a stretch of floor that is out of all shadow. */
const OPEN_SHARE = 0.1;
/** A stretch with a smaller share of the picture may be the floor between two blocks, or the side of a white one. */
const WIDE = 0.02;

const HUELESS: readonly Surface[] = ["black", "gray", "white", "floor"];
const HUED = [...SHADES].filter(([surface]) => !HUELESS.includes(surface));

/** A picture's pixels, row by row. */
export interface Surfaces {
  width: number;
  height: number;
  surface: Surface[];
  luma: Float32Array;
}

/** Says what each pixel shows, from its tone. The floor is told from a white or gray block by having no edge around it. */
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

function markFloor(surfaces: Surfaces): void {
  const { width, surface, luma } = surfaces;
  const change = (pixel: number, step: number): number =>
    Math.abs((luma[pixel + step] ?? (luma[pixel] as number)) - (luma[pixel - step] ?? (luma[pixel] as number)));
  const isSmooth = (pixel: number): boolean =>
    (surface[pixel] === "white" || surface[pixel] === "gray") &&
    (luma[pixel] as number) > LUMA.shadow &&
    Math.max(change(pixel, 1), change(pixel, width)) < SHARP;
  const isOpen = (pixel: number): boolean => Math.abs((luma[pixel] as number) - OPEN_FLOOR) < EXACT;
  const isLighter = (pixel: number): boolean => (luma[pixel] as number) > OPEN_FLOOR + EXACT;
  for (const region of regionsOf(surfaces, isSmooth)) {
    const open = region.filter(isOpen).length;
    if (open < OPEN_SHARE * region.length || region.filter(isLighter).length > open / 3) continue;
    const seen = region.length > WIDE * luma.length ? "floor" : "unknown";
    for (const pixel of region) surface[pixel] = seen;
  }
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
