import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Dataset, openDataset } from "@hvcr/dataset";
import { DEFAULT_SIZE } from "@hvcr/renderer";
import { mean } from "d3-array";
import { rawFrames } from "./encoding-cost.js";
import { childrenCpu, commandCost, report } from "./measure.js";

/** How many videos the yardstick encodes after each command. */
const YARDSTICK_VIDEOS = 10;

/**
 * Reports what a video of the paper preset costs against the yardstick. The cost is that of the whole command on one
 * worker: its start, every thread, and with `--ffmpeg` every FFmpeg that it runs.
 */
export async function reportPaperCost(dir: string, options: readonly string[]): Promise<void> {
  const yardsticks: number[] = [];
  const costOfVideo = async (name: string, ...engine: string[]): Promise<number> => {
    const out = join(dir, name);
    const args = ["generate", "--preset", "paper", "--workers", "1", ...options, ...engine, "--out", out];
    const cpu = await childrenCpu(() => commandCost(...args));
    const dataset = await openDataset(out);
    yardsticks.push(...(await nativeEncodingCosts(dataset, dir)));
    return cpu / dataset.videoIds.length;
  };
  const embedded = await costOfVideo("embedded");
  const native = await costOfVideo("native", "--ffmpeg", "ffmpeg");
  const yardstick = mean(yardsticks) as number;
  report("The yardstick: native x264 at ultrafast, on one thread", yardstick, "ms");
  report("CPU for a video", embedded, "ms");
  report("  against the yardstick", embedded / yardstick, "×", { atMost: 3.6 });
  report("CPU for a video with --ffmpeg", native, "ms");
  report("  against the yardstick", native / yardstick, "×", { atMost: 2.4 });
}

/** CPU milliseconds of an `ffmpeg` process that encodes one video's frames from a file. */
async function nativeEncodingCosts(dataset: Dataset, dir: string): Promise<number[]> {
  const input = `-f rawvideo -pix_fmt yuv420p -s ${DEFAULT_SIZE.width}x${DEFAULT_SIZE.height} -i frames.yuv`;
  const args = `-v error -y ${input} -c:v libx264 -preset ultrafast -threads 1 yardstick.mp4`.split(" ");
  const costs: number[] = [];
  for (const videoId of dataset.videoIds.slice(0, YARDSTICK_VIDEOS)) {
    await writeFile(join(dir, "frames.yuv"), rawFrames(await dataset.trajectory(videoId)));
    costs.push(await childrenCpu(() => promisify(execFile)("ffmpeg", args, { cwd: dir })));
  }
  return costs;
}
