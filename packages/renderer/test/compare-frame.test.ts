import { expect, test } from "vitest";
import { lacksObject } from "../src/match/compare-frame.js";
import { Planes, pixelsIn } from "../src/match/planes.js";

const size = { width: 32, height: 32 };
const plain = (luma: number) => new Planes(new Uint8Array(32 * 48).fill(128).fill(luma, 0, 32 * 32), size, size);

test("a missing object is noticed, unless all of it that shows shares its hue with neighbouring pixels", () => {
  const floor = plain(200);
  const missing = { actual: floor, expected: plain(40), background: floor, floor };
  const strip = (top: number) => pixelsIn({ left: 4, top, right: 28, bottom: top + 2 }, size);
  expect([4, 5].map((top) => lacksObject(missing, strip(top)))).toEqual([true, false]);
});
