import type { Color, Vector2 } from "@hvcr/schemas";
import { PHYSICS } from "@hvcr/stacks/laws";
import { extent, mean, sum } from "d3-array";
import { type Box, levelOverlap, pixelsOf, sidesOf } from "../box.js";
import type { View } from "../view.js";
import { boxScore, type Window } from "./box-score.js";
import { regionsOf } from "./regions.js";
import { searchBox } from "./search-box.js";
import { repainted, type Surface, type Surfaces } from "./surfaces.js";

/** The least share of the picture that a box explains. */
const LEAST_SHARE = { block: 0.0003, scenery: 0.0006 };
/** Metres. A shaded side looks like a shadow on a top, so a flat box could pass for a platform. */
const LOWEST_SCENERY = 0.4;
const MOST_SCENERY = 7;
/** How many of a surface's largest regions a search starts from. */
const SEEDS = 3;
/** The share of the picture's width around those regions in which a box may lie. */
const MARGIN = 0.08;
/** The evidence, as a share of an ordinary face's pixels, that it takes to make a side e times as long or as short as that face's. */
const ODD_SIDE = 0.03;

export function centreOf(pixel: number, width: number): Vector2 {
  return [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
}

/** The block of one colour, as if it stood on the floor, if there is one. */
export function findBlock(surfaces: Surfaces, color: Color, view: View): Box | undefined {
  const box = bestBox(surfaces, color, view);
  return box && { ...box, color };
}

/** The platforms and runways, largest first. Each explains the most of what those before it left. */
export function findScenery(surfaces: Surfaces, view: View, most = MOST_SCENERY): Box[] {
  const scenery: Box[] = [];
  let left = surfaces;
  for (let tries = 0; tries < most; tries++) {
    const box = bestBox(left, "scenery", view);
    if (!box) break;
    // A box that is largely inside another is only a strip that the other missed.
    if (scenery.every((other) => levelOverlap(box, other) < Math.min(box.length, box.depth) / 2)) scenery.push(box);
    left = repainted(left, pixelsOf(box, view), "scenery", "unknown");
  }
  return scenery;
}

function bestBox(surfaces: Surfaces, own: Surface, view: View): Box | undefined {
  const { surface, width } = surfaces;
  const least = LEAST_SHARE[own === "scenery" ? own : "block"] * surface.length;
  const regions = regionsOf(surfaces, (pixel) => surface[pixel] === own)
    .filter(({ length }) => length > least / 2)
    .slice(0, SEEDS)
    .map((region) => region.map((pixel) => centreOf(pixel, width)));
  if (regions.length === 0) return undefined;
  const seeds = regions.map((region) => ({
    pixel: [0, 1].map((axis) => mean(region, (point) => point[axis])) as Vector2,
    width: 0.7 * Math.sqrt(region.length),
  }));
  const explains = boxScore(surfaces, own, windowAround(regions.flat(), surfaces), view);
  const face = (2 * PHYSICS.halfSize * view.pixelsPerMetre(view.toLevel(seeds[0]?.pixel as Vector2, 1))) ** 2;
  const lowest = own === "scenery" ? LOWEST_SCENERY : 0;
  const score = (box: Box): number =>
    (box.top - box.base < lowest * (1 - box.base / view.height) ? -Infinity : explains(box)) -
    ODD_SIDE * face * oddness(box, view);
  const best = searchBox(score, seeds, view);
  return explains(best) > least ? best : undefined;
}

/** How unlike an ordinary object's its sides are, if it stands about a metre up. */
function oddness(box: Box, { height }: View): number {
  const ordinary = (2 * PHYSICS.halfSize * (height - box.base)) / (height - 1);
  return sum(sidesOf(box), (side) => Math.log(side / ordinary) ** 2);
}

function windowAround(points: readonly Vector2[], { width, height }: Surfaces): Window {
  const [[left, right], [top, bottom]] = [width, height].map((end, axis) => {
    const [low, high] = extent(points, (point) => point[axis]) as Vector2;
    return [Math.max(Math.floor(low - MARGIN * width), 0), Math.min(Math.ceil(high + MARGIN * width), end)];
  }) as [Vector2, Vector2];
  return { left, right, top, bottom };
}
