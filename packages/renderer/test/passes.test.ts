import { renderPasses } from "@hvcr/renderer/node";
import { expect, test } from "vitest";
import { readApng } from "./read-apng.js";
import { boxAround, files, json, masks, size, where } from "./room-passes.js";
import { room } from "./trajectories.js";

test("what is hidden or removed has no box", () => {
  const { objects, scenery } = json("boxes.json");
  expect(objects).toHaveLength(20);
  expect(objects[9][4]).toBeNull();
  expect(objects.map((boxes) => boxes[6])).toEqual(Array(20).fill(null));
  expect(scenery[3]).toEqual(boxAround(where((at) => masks[0][at] === 11)));
  expect(json("index.json").instances[10]).toEqual({ label: 11, id: 13, kind: "screen", name: "the screen" });
});

test("depth puts each pixel on the surface that its label names", () => {
  const { rays, depthUnit } = json("index.json");
  const depth = readApng(files["depth.png"])[13];
  const worst = (label: number, error: (point: number[]) => number) =>
    where((at) => masks[13][at] === label).reduce((most, at) => {
      const [column, row] = [at % size.width, Math.floor(at / size.width)];
      const along = (axis: number) => rays.first[axis] + column * rays.across[axis] + row * rays.down[axis];
      return Math.max(
        most,
        Math.abs(error(rays.eye.map((start, axis) => start + depth[at] * depthUnit * along(axis)))),
      );
    }, Number.NEGATIVE_INFINITY);
  const centre = room.poses[13][0].position;
  expect(worst(0, ([, , z]) => z)).toBeCloseTo(0, 2);
  expect(worst(1, (point) => Math.hypot(...point.map((part, axis) => part - centre[axis])) - 0.25)).toBeCloseTo(0, 2);
  expect(worst(8, ([x, y, z]) => Math.min(Math.abs(z + (x + 1) / 3), Math.abs(y + 0.5)))).toBeCloseTo(0, 2);
});

test("more instances than a label can tell apart are refused", () => {
  const scenery = Array.from({ length: 249 }, (_, place) => ({ ...room.scenery[1], id: 10 + place }));
  expect(() => renderPasses({ ...room, scenery }, { size })).toThrow(/at most 255 .* not 256/);
});

test("only the passes asked for are made", () => {
  expect(Object.keys(renderPasses(room, { size, passes: ["boxes"] }))).toEqual(["index.json", "boxes.json"]);
  expect(renderPasses(room, { passes: [] })).toEqual({});
  expect(() => renderPasses(room, { passes: ["normals"] })).toThrow(/no pass "normals"; use masks, boxes, depth/);
});
