import { findMismatch, framesToMatch, renderFrames } from "@hvcr/renderer";
import { expect, test } from "vitest";
import { throughMp4 } from "./decode.js";
import { boxAround, json, masks, size, where } from "./room-passes.js";
import { room } from "./trajectories.js";

test("masks and boxes agree with the decoded MP4 to within 2 pixels", async () => {
  // Objects are found in the video by their hue, so the scenery is gray, and so are two objects whose edges mix to red.
  const objects = room.objects.map((object) => ([2, 3].includes(object.id) ? { ...object, color: "gray" } : object));
  const gray = { ...room, objects, scenery: room.scenery.map((piece) => ({ ...piece, color: "gray" })) };
  const hues = { 0: [-0.35, 0.94], 1: [0.98, -0.2], 4: [-0.63, -0.78], 5: [0.3, -0.95] };
  const [plane, offsets] = [size.width * size.height, [-2, -1, 0, 1, 2]];
  const nearby = offsets.flatMap((y) => offsets.filter((x) => Math.hypot(x, y) <= 2).map((x) => y * size.width + x));
  const astray = (some: number[], others: number[]) => {
    const set = new Set(others);
    return some.filter((at) => !nearby.some((offset) => set.has(at + offset)));
  };
  for (const { index, data } of await throughMp4(renderFrames(gray, { size }), size, [0, 4, 19])) {
    for (const [object, [towardU, towardV]] of Object.entries(hues)) {
      const seen = where((at) => {
        const chroma = plane + (Math.floor(at / size.width) >> 1) * (size.width / 2) + ((at % size.width) >> 1);
        const [u, v] = [data[chroma] - 128, data[chroma + plane / 4] - 128];
        return u * towardU + v * towardV > Math.max(16, 0.96 * Math.hypot(u, v));
      });
      const masked = where((at) => masks[index][at] === Number(object) + 1);
      const place = `object ${object} in frame ${index}`;
      expect([...astray(seen, masked), ...astray(masked, seen)], place).toEqual([]);
      const box = json("boxes.json").objects[index][object];
      expect(box, place).toEqual(boxAround(masked));
      expect(Math.max(...boxAround(seen).map((side, at) => Math.abs(side - box[at]))), place).toBeLessThanOrEqual(2);
    }
  }
});

test("an object that the trajectory lacks or has in another colour is noticed, and so is another look", async () => {
  const small = { width: 128, height: 72 };
  const frames = await throughMp4(renderFrames(room, { size: small, look: "textured" }), small, framesToMatch(room));
  const mismatch = (change, look = "textured") =>
    findMismatch({ ...room, objects: room.objects.with(0, { ...room.objects[0], ...change }) }, frames, { look });
  expect(mismatch({})).toBeUndefined();
  expect(mismatch({ removed: true })).toMatch(/shows something that the trajectory does not have/);
  expect(mismatch({ color: "purple" })).toBe(
    "frame 0 does not show the purple rubber sphere where the trajectory has it",
  );
  expect(mismatch({}, "published")).toBeDefined();
});
