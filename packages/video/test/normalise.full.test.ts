import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { probeVideo, sampleFrames, sampleVideo, stripAudio, trimVideo } from "@hvcr/video";
import { beforeAll, expect, test } from "vitest";
import { grayClip } from "../../../test/small-dataset.js";
import { run, scratchPaths } from "../../../test/support.js";

const dir = scratchPaths()();
const at = (name: string) => join(dir, name);
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);

async function ffmpeg(args: string): Promise<void> {
  expect(await run("ffmpeg", ["-v", "error", "-y", ...args.split(" ")], { cwd: dir })).toMatchObject({ status: 0 });
}

function saved(video: Uint8Array): string {
  writeFileSync(at("out.mp4"), video);
  return at("out.mp4");
}

/** Which of the gray clip's frames a file shows, told by the luma at the centre. */
async function shown(file: string): Promise<number[]> {
  const indices = [...(await probeVideo(file)).frameTimes.keys()];
  return (await sampleFrames(file, { indices, format: "yuv420p" })).map(({ data, size: { width, height } }) =>
    Math.abs(Math.round((data[(height >> 1) * width + (width >> 1)] - 20) / 5)),
  );
}

/** The times that a player goes by, in tenths of a second. */
async function playerTimes(file: string): Promise<number[]> {
  const { stdout } = await run("ffprobe", [..."-v error -show_entries packet=pts_time -of json".split(" "), file]);
  return JSON.parse(stdout)
    .packets.map(({ pts_time }) => Math.round(pts_time * 10))
    .sort((a, b) => a - b);
}

beforeAll(async () => {
  mkdirSync(dir);
  writeFileSync(at("gray.mp4"), await grayClip());
  await ffmpeg("-i gray.mp4 -f lavfi -i sine=d=4 -x264-params keyint=15:scenecut=0:b-adapt=0 -qp 10 sound.mp4");
  await ffmpeg("-i sound.mp4 -ss 1 -c copy late-picture.mp4");
  await ffmpeg("-ss 1 -i sound.mp4 -c copy hidden-start.mp4");
  await ffmpeg("-i gray.mp4 -c:v libx264 -x264-params b-adapt=0 -qp 10 b-frames.avi");
  await ffmpeg("-i sound.mp4 -c copy stream.ts");
  await ffmpeg("-i gray.mp4 -t 2 -qp 10 -bf 0 first.h264");
  await ffmpeg("-i gray.mp4 -ss 2 -s 48x96 -qp 10 -bf 0 second.h264");
  await ffmpeg("-r 10 -i concat:first.h264|second.h264 -c copy resized.mp4");
});

test.each([
  ["sound.mp4", 0],
  ["late-picture.mp4", 15],
  ["hidden-start.mp4", 10],
  ["b-frames.avi", 0],
  ["stream.ts", 0],
  ["resized.mp4", 0],
])("%s keeps every frame, in order, at the times that the probe gave", async (name, first) => {
  const tenths = range(0, 40 - first);
  expect((await probeVideo(at(name))).frameTimes.map((time) => Math.round(time * 10))).toEqual(tenths);
  expect(await shown(at(name))).toEqual(range(first, 40));
  const { frames, ...probe } = await sampleVideo(at(name), { choose: (times) => [...times.keys()] });
  expect(probe).toEqual(await probeVideo(at(name)));
  expect(frames.map(({ time }) => Math.round(time * 10))).toEqual(tenths);
  for (const ffmpeg of [undefined, "ffmpeg"]) {
    const whole = saved(await stripAudio(at(name), { ffmpeg }));
    expect(await playerTimes(whole)).toEqual(tenths);
    expect(await shown(whole)).toEqual(range(first, 40));
  }
  const part = saved(await trimVideo(at(name), { first: 17, last: 23 }));
  expect(await playerTimes(part)).toEqual(range(0, 7));
  expect(await shown(part)).toEqual(range(first + 17, first + 24));
});

test("a normalised clip is not encoded a second time", async () => {
  const once = saved(await stripAudio(at("b-frames.avi")));
  const pictures = (mp4: Buffer) => mp4.subarray(mp4.indexOf("mdat"));
  expect(pictures(Buffer.from(await stripAudio(once)))).toEqual(pictures(readFileSync(once)));
});

test.each([
  ["HLG", "arib-std-b67", "libx265 -pix_fmt yuv420p10le"],
  ["HLG in 8-bit H.264", "arib-std-b67", "libx264 -pix_fmt yuv420p"],
  ["HLG with odd sides", "arib-std-b67", "libvpx-vp9 -pix_fmt yuv420p10le -s 65x49 -f webm"],
  ["PQ", "smpte2084", "libx265 -pix_fmt yuv420p10le"],
  ["wide-gamut", "bt2020-10", "libx264 -pix_fmt yuv420p"],
])("%s red stays red", async (_, transfer, codec) => {
  const from = "format=gbrp,setparams=color_primaries=bt709:range=pc:color_trc=bt709:colorspace=gbr";
  await ffmpeg(
    `-f lavfi -i color=0xdc1414:s=64x48:d=0.2 -vf ${from},zscale=t=linear,format=gbrpf32le,zscale=t=${transfer}:p=bt2020:m=bt2020nc:r=tv:npl=203,format=yuv444p10le ` +
      `-c:v ${codec} -color_trc ${transfer} -color_primaries bt2020 -colorspace bt2020nc red.mov`,
  );
  const [{ data }] = await sampleFrames(saved(await stripAudio(at("red.mov"))), { indices: [0], format: "rgb" });
  expect(data[0]).toBeGreaterThan(195);
  expect(Math.max(data[1], data[2])).toBeLessThan(45);
});

test.each([
  ["BT.709", "bt709", "tv"],
  ["BT.601", "smpte170m", "tv"],
  ["full-range BT.709", "bt709", "pc"],
])("a JPEG of %s video has the video's colour", async (_, matrix, range) => {
  await ffmpeg(
    `-f lavfi -i color=0x28c850:s=64x48:d=0.2,format=rgb24 -vf scale=out_color_matrix=${matrix}:out_range=${range},format=yuv420p ` +
      `-colorspace ${matrix} -color_range ${range} green.mp4`,
  );
  for (const native of [undefined, "ffmpeg"]) {
    const { frames } = await sampleVideo(at("green.mp4"), { choose: () => [0], maxSide: 33, ffmpeg: native });
    writeFileSync(at("green.jpg"), frames[0].data);
    await ffmpeg("-i green.jpg -sws_flags accurate_rnd+full_chroma_int -pix_fmt rgb24 green.rgb");
    const pixel = readFileSync(at("green.rgb"));
    expect(Math.max(...[0x28, 0xc8, 0x50].map((value, channel) => Math.abs(pixel[channel] - value)))).toBeLessThan(5);
  }
});

test("AV1 is named, and a native FFmpeg turns it into what the embedded one reads", async () => {
  await ffmpeg("-i gray.mp4 -t 0.5 -c:v libaom-av1 -cpu-used 8 av1.mp4");
  await expect(probeVideo(at("av1.mp4"))).rejects.toThrow(/encoded as AV1.*--ffmpeg/);
  await expect(stripAudio(at("av1.mp4"))).rejects.toThrow(/encoded as AV1/);
  expect(await shown(saved(await stripAudio(at("av1.mp4"), { ffmpeg: "ffmpeg" })))).toEqual(range(0, 5));
});
