import type { Vector2 } from "@hvcr/schemas";
import { greatest, median, sort } from "d3-array";
import { leastSquares } from "../../least-squares.js";
import { type Box, cornersOf, offsetFrom, sidesOf } from "../box.js";
import { View } from "../view.js";
import type { Edge } from "./measure-edges.js";
import { bearersOf } from "./stack-boxes.js";

/** The camera, and all that stands still in the first frame. */
export interface Layout {
  view: View;
  boxes: Box[];
}

export interface FittedLayout extends Layout {
  /** The boxes that fit once each measurement and expectation is moved by `noise()` of its standard errors. */
  refit(noise: () => number): Box[];
}

/** A block's height as its shadows give it, and its standard error, in metres. */
export interface Height {
  box: number;
  height: number;
  error: number;
}

const FIELDS = ["x", "y", "yaw", "length", "depth", "base", "top"] as const;

/** Standard errors of what is expected where the picture is silent. */
const ERRORS = {
  /** Metres between a box and what it stands on, and between the tops of two platforms. */
  contact: 0.001,
  platforms: 0.005,
  /** Metres from the middle of its bearer. The robust loss lets go of a block that is plainly elsewhere. */
  centring: 0.03,
  /** The logarithm of a block's length, depth and height over the usual side. Shadows give the height better. */
  sides: [0.1, 0.1, 0.4],
  /** Metres or radians that anything moves in one adjustment. */
  change: 0.15,
};

/** Moves the camera and the boxes until their edges are where they were measured, and each box stands on its bearers. */
export function adjustBoxes({ view, boxes }: Layout, edges: readonly Edge[], heights: readonly Height[]): FittedLayout {
  const contacts = boxes.flatMap((box, upper) =>
    box.color ? bearersOf(box, boxes, view).map((bearer) => ({ upper, lower: boxes.indexOf(bearer) })) : [],
  );
  const platforms = boxes.flatMap((box, at) => (!box.color && contacts.some(({ lower }) => lower === at) ? at : []));
  const largest = greatest(platforms, (at) => (boxes[at] as Box).length * (boxes[at] as Box).depth) as number;
  const usualSide = median(boxes.filter(({ color }) => color).flatMap(sidesOf)) as number;

  const start = [...boxes.flatMap((box) => FIELDS.map((field) => box[field])), view.elevation];
  const layoutOf = (parameters: readonly number[]): Layout => ({
    view: new View(view.size, parameters.at(-1) as number, view.height),
    boxes: boxes.map((box, at) => {
      const moved = { ...box };
      for (const [place, field] of FIELDS.entries()) moved[field] = parameters[at * FIELDS.length + place] as number;
      return moved;
    }),
  });

  function residuals(parameters: readonly number[]): number[] {
    const { view, boxes } = layoutOf(parameters);
    const all = start.slice(0, -1).map((value, at) => ((parameters[at] as number) - value) / ERRORS.change);
    const corners = boxes.map((box) => cornersOf(box).map((corner) => view.toPixel(corner)));
    for (const { box, ends, points } of edges) {
      const [[x0, y0], [x1, y1]] = ends.map((end) => corners[box]?.[end]) as [Vector2, Vector2];
      const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
      for (const { pixel, error } of points)
        all.push(((pixel[1] - y0) * (x1 - x0) - (pixel[0] - x0) * (y1 - y0)) / length / error);
    }
    for (const box of boxes.filter(({ color }) => color))
      all.push(
        ...sidesOf(box).map((side, at) => Math.log(Math.max(side, 0.01) / usualSide) / (ERRORS.sides[at] as number)),
      );
    for (const { upper, lower } of contacts) all.push(...offCentre(boxes[upper] as Box, boxes[lower] as Box));
    for (const at of platforms) all.push(((boxes[at] as Box).top - (boxes[largest] as Box).top) / ERRORS.platforms);
    return all;
  }

  function constraints(parameters: readonly number[]): number[] {
    const { boxes } = layoutOf(parameters);
    const gaps = contacts.map(({ upper, lower }) => (boxes[upper] as Box).base - (boxes[lower] as Box).top);
    return [
      ...[...gaps, ...boxes.flatMap(({ color, base }) => (color ? [] : base))].map((gap) => gap / ERRORS.contact),
      ...heights.map(({ box, height, error }) => ((boxes[box] as Box).top - (boxes[box] as Box).base - height) / error),
    ];
  }

  const { parameters, refit } = leastSquares({ residuals, constraints, steps: start.map(() => 0.001) }, start, 3);
  const count = constraints(start).length + residuals(start).length;
  return { ...layoutOf(parameters), refit: (noise) => layoutOf(refit(Array.from({ length: count }, noise))).boxes };
}

/** Closes the gaps of a millimetre or so that a refit of a layout leaves between blocks and their bearers. */
export function settled({ view, boxes }: Layout, refitted: readonly Box[]): Box[] {
  const all = refitted.map((box) => (box.color ? { ...box } : { ...box, base: 0 }));
  for (const block of sort(boxes, ({ base }) => base).filter(({ color }) => color)) {
    const [own, ...bearers] = [block, ...bearersOf(block, boxes, view)].map((box) => all[boxes.indexOf(box)]) as [
      Box,
      ...Box[],
    ];
    own.base = bearers[0]?.top ?? own.base;
    for (const bearer of bearers) bearer.top = own.base;
  }
  return all;
}

function offCentre({ x, y }: Box, bearer: Box): number[] {
  return offsetFrom(bearer, [x, y]).map((offset) => offset / ERRORS.centring);
}
