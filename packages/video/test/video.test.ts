import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { seeded } from "@hvcr/schemas";
import { checkFfmpeg, encodeVideo, probeVideo, sampleFrames, sampleVideo, trimVideo } from "@hvcr/video";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchPaths } from "../../../test/support.js";

const scratch = scratchPaths();
const size = { width: 64, height: 48 };
/** Frame n is a flat gray of luma 20 + 8n. */
const frames = Array.from({ length: 25 }, (_, n) =>
  new Uint8Array(64 * 48 * 1.5).fill(128).fill(20 + 8 * n, 0, 64 * 48),
);
const clip = scratch("clip.mp4");
const numbers = async (file: string, indices: number[]) =>
  (await sampleFrames(file, { indices, format: "yuv420p" })).map(({ data }) => Math.round((data[0] - 20) / 8));

beforeAll(async () => writeFileSync(clip, await encodeVideo(frames, { size, fps: 10 })));

test("what is encoded decodes, frame for frame", async () => {
  expect(await probeVideo(clip)).toMatchObject({ size, duration: 2.5 });
  expect(await numbers(clip, [24, 0, 7])).toEqual([24, 0, 7]);
});

test("the index comes before the pictures", () => {
  expect(readFileSync(clip).indexOf("moov")).toBeLessThan(readFileSync(clip).indexOf("mdat"));
});

test("trimming keeps just the frames asked for, from time 0", async () => {
  const trimmed = scratch("trimmed.mp4");
  writeFileSync(trimmed, await trimVideo(clip, { first: 5, last: 14 }));
  expect((await probeVideo(trimmed)).frameTimes).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]);
  expect(await numbers(trimmed, [0, 9])).toEqual([5, 14]);
});

test("detailed frames become JPEGs, which takes more stack than the engine was built with", async () => {
  const [noisy, random] = [scratch("noisy.mp4"), seeded("noise")];
  const noise = Array.from({ length: 3 }, () =>
    Uint8Array.from({ length: 640 * 360 * 1.5 }, () => random.between(16, 235)),
  );
  writeFileSync(noisy, await encodeVideo(noise, { size: { width: 640, height: 360 }, fps: 10 }));
  const jpegs = await sampleFrames(noisy, { indices: [0, 1, 2] });
  expect(jpegs.map(({ data }) => [data[0], data[1], data.at(-2), data.at(-1)])).toEqual(
    Array(3).fill([0xff, 0xd8, 0xff, 0xd9]),
  );
});

test("sampleVideo gives what probing and then sampling give", async () => {
  const choose = (times: readonly number[]) => [times.length - 1, 0, times.indexOf(0.7)];
  expect(await sampleVideo(clip, { choose, format: "png" })).toEqual({
    ...(await probeVideo(clip)),
    frames: await sampleFrames(clip, { indices: [24, 0, 7], format: "png" }),
  });
  await expect(sampleVideo(clip, { choose: () => [25] })).rejects.toThrow(/no frame 25/);
});

test("a place, a time or a size that cannot be is refused", async () => {
  await expect(trimVideo(clip, { first: -3, last: 24 })).rejects.toThrow(/no frame -3/);
  await expect(sampleFrames(clip, { times: [Number.NaN] })).rejects.toThrow(/not a number/);
  await expect(sampleFrames(clip, { indices: [0], maxSide: 0 })).rejects.toThrow(/0 pixels/);
});

describe("a moving pattern whose sides are no multiples of 8", () => {
  const [width, height] = [150, 98];
  const moving = Array.from({ length: 12 }, (_, n) =>
    Uint8Array.from({ length: width * height * 1.5 }, (_, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      return x < 40 ? 90 : ((4 * x + 5 * n) * (y + (x > 100 ? n : 0))) >> 4;
    }),
  );
  const hash = (...parts: Uint8Array[]) => createHash("sha256").update(Buffer.concat(parts)).digest("hex").slice(0, 16);

  // The hashes are those of @ffmpeg/core 0.12.10 without `useSimdRoutines`.
  test.each([
    [undefined, ["818de9cc4db84d60", "78f22d717d592f32", "20738b845a9d983c", "2e799d4d7c168f42"]],
    ["veryfast", ["a8e4f83ba20b23f0", "9d6e4f3eec6858ca", "7cfb37b220bf4d11", "3ba08da17c9291dd"]],
  ] as const)("is encoded, decoded and shrunk to the bytes of the plain FFmpeg (preset %s)", async (preset, plain) => {
    const file = scratch("moving.mp4");
    writeFileSync(file, await encodeVideo(moving, { size: { width, height }, fps: 10, preset }));
    const hashes = [hash(readFileSync(file))];
    for (const maxSide of [undefined, 117, 31]) {
      const images = await sampleFrames(file, { indices: [0, 5, 11], format: "yuv420p", maxSide });
      hashes.push(hash(...images.map(({ data }) => data)));
    }
    expect(hashes).toEqual(plain);
  });

  test("leaves no trace in the next video, and neither does a run that fails", async () => {
    const options = { size: { width, height }, fps: 30, preset: "slow" } as const;
    for (const before of [moving, [...moving, new Uint8Array(1)]]) {
      await encodeVideo(before, options).catch(() => {});
      expect(hash(await encodeVideo(frames, { size, fps: 10 }))).toBe(hash(readFileSync(clip)));
    }
  });
});

test.each([
  ["cut in half", () => readFileSync(clip).subarray(0, -150), /cut short/],
  ["empty", () => "", /is empty/],
  ["text", () => "not a video at all", /not a readable video/],
  ["a playlist", () => `ffconcat version 1.0\nfile ${clip}\n`, /not a readable video/],
])("a file that is %s is refused", async (_, content, message) => {
  const file = scratch("bad.mp4");
  writeFileSync(file, content());
  await expect(probeVideo(file)).rejects.toThrow(message);
});

test("a file is cut short wherever the cut falls, between two frames too", async () => {
  const [whole, file] = [readFileSync(clip), scratch("cut.mp4")];
  for (let missing = 1; missing <= 160; missing++) {
    writeFileSync(file, whole.subarray(0, -missing));
    await expect(probeVideo(file)).rejects.toThrow(/cut short/);
  }
});

test("a native FFmpeg that is not there is named", async () => {
  await expect(checkFfmpeg(scratch("no-ffmpeg"))).rejects.toThrow(/no-ffmpeg/);
});
