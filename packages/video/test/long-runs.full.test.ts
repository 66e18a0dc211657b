import { join } from "node:path";
import { encodeVideo, probeVideo } from "@hvcr/video";
import { describe, expect, test } from "vitest";
import { needsRelease, RELEASE } from "../../../test/support.js";

const size = { width: 64, height: 48 };
const frames = [20, 28].map((luma) => new Uint8Array(64 * 48 * 1.5).fill(luma));

test("500 videos in one process give the same bytes and do not grow the heap", async () => {
  const sizes = new Set<string>();
  let early = 0;
  for (let count = 0; count < 500; count++) {
    sizes.add(Buffer.from(await encodeVideo(frames, { size, fps: 10 })).toString("base64"));
    if (count === 50) early = process.memoryUsage().rss;
  }
  expect(sizes.size).toBe(1);
  // One instance that was never freed would hold 32 MB.
  expect(process.memoryUsage().rss - early).toBeLessThan(300e6);
});

describe.skipIf(!RELEASE)(needsRelease("a published clip"), () => {
  test("is timed by what decodes, though its header claims 425 frames", async () => {
    const { frameTimes, duration } = await probeVideo(join(RELEASE, "realistic/switch/basic/videos/video_00006.mp4"));
    expect(frameTimes).toHaveLength(271);
    expect(duration).toBeCloseTo(9.02, 1);
  });
});
