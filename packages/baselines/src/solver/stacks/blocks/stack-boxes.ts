import { cross, least, range, sort, sum } from "d3-array";
import { type Box, enlarged, levelOverlap, offsetFrom, pointOn, rayEntry } from "../box.js";
import type { View } from "../view.js";
import { centreOf } from "./find-boxes.js";
import type { Surfaces } from "./surfaces.js";

/** Pixels by which the rough boxes may be off. */
const SLACK = 3;
/** Pixels by which the top of a bearer may be off, since what it bears can hide all of it. */
const HIDDEN_TOP = 10;
/** What each fault costs: a block with nothing under it, a pixel's depth of overlap, and a pixel of the wrong box in front. */
const COSTS = { unborne: 10, overlap: 0.5, hiding: 0.05 };
/** Only one pixel in this many, each way, is looked at. */
const STRIDE = 2;
const PASSES = 2;
/** Nearly any block would fit on a large platform, so at first that counts for only this much. */
const ON_SCENERY = 0.15;

/** Where two boxes cover each other in the picture, and the first shows. */
interface Showing {
  shown: number;
  hidden: number;
  /** At each such pixel, the distance of the first over that of the second, with both on the floor. */
  ratios: number[];
}

/**
 * Lifts each block off the floor, along its lines of sight, onto the box that bears it. The bearers are those with
 * which blocks stand firmly, overlap least, and hide each other as they do in the picture.
 */
export function stackBoxes(boxes: readonly Box[], surfaces: Surfaces, view: View): Box[] {
  const showings = showingsOf(boxes, surfaces, view);

  /** `bearers` has the index of each block's bearer. Blocks without one, and rings, are left out. */
  function stacked(bearers: readonly (number | undefined)[]): (Box | undefined)[] {
    const place = (at: number | undefined, depth: number): Box | undefined => {
      const box = boxes[at ?? -1];
      if (!box?.color) return box;
      const bearer = depth < boxes.length ? place(bearers[at as number], depth + 1) : undefined;
      return bearer && enlarged(box, 1 - bearer.top / view.height, view.height);
    };
    return boxes.map((_, at) => place(at, 0));
  }

  function cost(bearers: readonly (number | undefined)[]): number {
    const placed = stacked(bearers);
    if (bearers.some((bearer, at) => bearer !== undefined && !placed[at])) return Infinity;
    const present = placed.filter((box) => box !== undefined);
    const wrongInFront = sum(showings, ({ shown, hidden, ratios }) => {
      const [a, b] = [placed[shown], placed[hidden]];
      const limit = a && b ? (view.height - b.base) / (view.height - a.base) + SLACK / view.focalLength : Infinity;
      return ratios.filter((ratio) => ratio > limit).length * STRIDE ** 2;
    });
    return COSTS.hiding * wrongInFront + sum(present, (box, at) => costOf(box, present, at, view));
  }

  // Whether one block fits on another does not depend on how high the two are, so each starts on the best such block.
  const blocks = range(boxes.length).filter((at) => boxes[at]?.color);
  const fit = (upper: number, lower: number): number => {
    const bearer = boxes[lower] as Box;
    const block = enlarged(boxes[upper] as Box, 1 - bearer.top / view.height, view.height);
    // A block that fits on nothing starts on scenery.
    return bearer.color ? shareBorne(block, bearer) : ON_SCENERY * shareBorne(block, bearer) + Number.EPSILON;
  };
  const firmest = cross(blocks, range(boxes.length)).filter(([upper, lower]) => upper !== lower);
  let bearers = boxes.map((): number | undefined => undefined);
  const rests = (upper: number, on: number): boolean =>
    upper === on || (bearers[upper] !== undefined && rests(bearers[upper], on));
  for (const [upper, lower] of sort(firmest, (pair) => -fit(...pair)))
    if (bearers[upper] === undefined && !rests(lower, upper)) bearers[upper] = lower;

  for (let pass = 0; pass < PASSES; pass++) {
    for (const block of blocks) {
      const trials = boxes.map((_, bearer) => bearers.with(block, bearer));
      bearers = least(trials, cost) ?? bearers;
    }
  }
  return stacked(bearers).filter((box) => box !== undefined);
}

/** The faults of one box among others: how little of it is borne, and how far it overlaps those before it. */
function costOf(box: Box, all: readonly Box[], at: number, view: View): number {
  const pixels = view.pixelsPerMetre([box.x, box.y, box.base]);
  const overlaps = all.slice(0, at).map((other) => {
    const upright = Math.min(box.top - other.base, other.top - box.base);
    return Math.max(Math.min(upright, levelOverlap(box, other)) * pixels - SLACK, 0);
  });
  const borne = box.color ? sum(bearersOf(box, all, view), (bearer) => shareBorne(box, bearer)) : 1;
  return COSTS.unborne * Math.max(1 - borne, 0) ** 3 + COSTS.overlap * sum(overlaps);
}

/** The boxes that are under a block, with their tops about at its base and nothing else between. */
export function bearersOf(block: Box, all: readonly Box[], view: View): Box[] {
  const pixel = 1 / view.pixelsPerMetre([block.x, block.y, block.base]);
  const isOver = (upper: Box, lower: Box): boolean =>
    upper.base > lower.base + SLACK * pixel && levelOverlap(upper, lower) > SLACK * pixel;
  const near = all.filter((box) => Math.abs(box.top - block.base) < HIDDEN_TOP * pixel && isOver(block, box));
  return near.filter((box) => !near.some((other) => isOver(other, box)));
}

/** Points spread over a plan, as shares of its sides from its middle. */
const GRID = cross(range(-0.4, 0.5, 0.2), range(-0.4, 0.5, 0.2));

/** The share of the smaller of two boxes' plans that lies within the other's. */
function shareBorne(a: Box, b: Box): number {
  const [small, large] = a.length * a.depth < b.length * b.depth ? [a, b] : [b, a];
  const inside = GRID.filter(([u, v]) => {
    const [along, across] = offsetFrom(large, pointOn(small, u * small.length, v * small.depth));
    return Math.abs(along) < large.length / 2 && Math.abs(across) < large.depth / 2;
  });
  return inside.length / GRID.length;
}

function showingsOf(boxes: readonly Box[], { width, height, surface }: Surfaces, view: View): Showing[] {
  const showings = cross(range(boxes.length), range(boxes.length), (shown, hidden): Showing => {
    return { shown, hidden, ratios: [] };
  });
  for (const [row, column] of cross(range(0, height, STRIDE), range(0, width, STRIDE))) {
    const seen = surface[row * width + column];
    if (seen === "floor" || seen === "unknown") continue;
    const ray = view.ray(centreOf(row * width + column, width));
    const entries = boxes.map((box) => rayEntry(box, view, ray));
    const isSeen = (at: number): boolean => (boxes[at]?.color ?? "scenery") === seen;
    const shown = least(range(boxes.length).filter(isSeen), (at) => entries[at]);
    if (shown === undefined || entries[shown] === Infinity) continue;
    entries.forEach((entry, hidden) => {
      if (entry < Infinity && !isSeen(hidden))
        showings[shown * boxes.length + hidden]?.ratios.push((entries[shown] as number) / entry);
    });
  }
  return showings.filter(({ ratios }) => ratios.length > 0);
}
