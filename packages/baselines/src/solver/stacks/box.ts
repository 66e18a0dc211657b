import type { Color, Vector2, Vector3 } from "@hvcr/schemas";
import { cross, extent, range } from "d3-array";
import type { View } from "./view.js";

/** An upright box, in metres and radians. One without a colour is scenery. */
export interface Box {
  color?: Color;
  x: number;
  y: number;
  yaw: number;
  length: number;
  depth: number;
  base: number;
  top: number;
}

/** The corners of each face but the bottom, in order round it: the top, and then the sides. */
export const FACES = [
  [4, 5, 6, 7],
  [0, 1, 5, 4],
  [1, 2, 6, 5],
  [2, 3, 7, 6],
  [3, 0, 4, 7],
] as const;

/** The point that lies so far along a box's length and across it from its middle. */
export function pointOn({ x, y, yaw }: Box, along: number, across: number): Vector2 {
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  return [x + along * cos - across * sin, y + along * sin + across * cos];
}

/** The inverse of `pointOn`. */
export function offsetFrom({ x, y, yaw }: Box, point: Vector2 | Vector3): Vector2 {
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  return [(point[0] - x) * cos + (point[1] - y) * sin, (point[1] - y) * cos - (point[0] - x) * sin];
}

/** Anticlockwise round the base, and then round the top. */
export function cornersOf(box: Box): Vector3[] {
  const a = box.length / 2;
  const b = box.depth / 2;
  const plan = [pointOn(box, -a, -b), pointOn(box, a, -b), pointOn(box, a, b), pointOn(box, -a, b)];
  return plan.concat(plan).map((point, at) => [point[0], point[1], at < 4 ? box.base : box.top]);
}

/** Those of `FACES` that are turned toward the eye. */
export function facesSeen(box: Box, { eye }: View): (typeof FACES)[number][] {
  const [along, across] = offsetFrom(box, eye);
  const [a, b] = [box.length / 2, box.depth / 2];
  const isSeen = [eye[2] > box.top, across < -b, along > a, across > b, along < -a];
  return FACES.filter((_, at) => isSeen[at]);
}

/** Metres from the eye at which a unit ray enters a box, or Infinity if it misses. */
export function rayEntry(box: Box, { eye }: View, ray: Vector3): number {
  const from = offsetFrom(box, eye);
  const to = offsetFrom(box, [eye[0] + ray[0], eye[1] + ray[1]]);
  let near = 0;
  let far = Infinity;
  const clip = (start: number, rate: number, half: number): void => {
    const middle = -start / rate;
    const reach = Math.abs(half / rate);
    near = Math.max(near, middle - reach);
    far = Math.min(far, middle + reach);
  };
  clip(from[0], to[0] - from[0], box.length / 2);
  clip(from[1], to[1] - from[1], box.depth / 2);
  clip(eye[2] - (box.base + box.top) / 2, ray[2], (box.top - box.base) / 2);
  return near < far ? near : Infinity;
}

/** A box that is larger by a factor, and as much farther from a point above the origin. From there it looks the same. */
export function enlarged(box: Box, factor: number, fromHeight = 0): Box {
  const [x, y, length, depth] = [box.x * factor, box.y * factor, box.length * factor, box.depth * factor];
  const lifted = (z: number): number => fromHeight + (z - fromHeight) * factor;
  return { ...box, x, y, length, depth, base: lifted(box.base), top: lifted(box.top) };
}

/** Half of what a box spans along a heading in radians. */
function reachAlong({ yaw, length, depth }: Box, heading: number): number {
  return (length * Math.abs(Math.cos(heading - yaw)) + depth * Math.abs(Math.sin(heading - yaw))) / 2;
}

/** The least that one box must slide to clear another as seen from above. It is negative if they are apart. */
export function levelOverlap(a: Box, b: Box): number {
  const headings = [a.yaw, a.yaw + Math.PI / 2, b.yaw, b.yaw + Math.PI / 2];
  const apart = (heading: number): number =>
    Math.abs((a.x - b.x) * Math.cos(heading) + (a.y - b.y) * Math.sin(heading));
  return Math.min(...headings.map((heading) => reachAlong(a, heading) + reachAlong(b, heading) - apart(heading)));
}

/** Metres from a point to a box; 0 inside it. */
export function gapTo(box: Box, point: Vector3): number {
  const [along, across] = offsetFrom(box, point);
  const beyond = [
    Math.abs(along) - box.length / 2,
    Math.abs(across) - box.depth / 2,
    Math.max(point[2] - box.top, box.base - point[2]),
  ];
  return Math.hypot(...beyond.map((each) => Math.max(each, 0)));
}

/** The pixels that a box would cover if nothing hid it. */
export function pixelsOf(box: Box, view: View): number[] {
  const { width, height } = view.size;
  const corners = cornersOf(box).map((corner) => view.toPixel(corner));
  const [columns, rows] = [width, height].map((end, axis) => {
    const [low, high] = extent(corners, (corner) => corner[axis]) as Vector2;
    return range(Math.max(Math.floor(low), 0), Math.min(high, end));
  }) as [number[], number[]];
  return cross(rows, columns)
    .filter(([row, column]) => rayEntry(box, view, view.ray([column + 0.5, row + 0.5])) < Infinity)
    .map(([row, column]) => row * width + column);
}

export function sidesOf({ length, depth, base, top }: Box): Vector3 {
  return [length, depth, top - base];
}
