import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type Dataset, openDataset } from "@hvcr/dataset";
import { sampleVideo } from "@hvcr/video";
import { median } from "d3-array";
import { childrenCpu, commandCost, cost, report, type Suite } from "../measure.js";

const [FRAMES, MAX_SIDE] = [16, 768];
const REPLY = JSON.stringify({
  id: "1",
  choices: [{ message: { role: "assistant", content: "Answer: A END" }, finish_reason: "stop" }],
});

/** `hvcr eval` on full-size videos, against a server that answers at once. */
export const suite: Suite = async (dir) => {
  const data = join(dir, "data");
  await commandCost("generate", "--shard", "1/10", "--workers", "1", "--out", data);
  const dataset = await openDataset(data);

  const calls: number[] = [];
  const server = createServer((request, response) => {
    calls.push(performance.now());
    request.resume().on("end", () => response.setHeader("content-type", "application/json").end(REPLY));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const model = ["--model", "openai-compatible:m", "--base-url"];
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const runs: { wait: number; cpu: number }[] = [];
  try {
    while (runs.length < 3) {
      calls.length = 0;
      const started = performance.now();
      const { cpu } = await commandCost("eval", data, ...model, url, "--out", join(dir, `run-${runs.length}`));
      runs.push({ wait: (calls[0] as number) - started, cpu });
    }
  } finally {
    server.close();
  }
  const videos = dataset.videoIds.length;
  report("From the command to its first call", median(runs, ({ wait }) => wait) as number, "ms");
  const label = `The command's CPU for each of ${videos} videos, with ${Math.round(calls.length / videos)} calls`;
  report(label, (median(runs, ({ cpu }) => cpu) as number) / videos, "ms");
  report(`CPU to take ${FRAMES} frames from a video, once warm`, await samplingCost(dataset), "ms");
  report("  with a native FFmpeg", await samplingCost(dataset, "ffmpeg"), "ms");
};

async function samplingCost(dataset: Dataset, ffmpeg?: string): Promise<number> {
  const choose = (times: readonly number[]): number[] =>
    Array.from({ length: FRAMES }, (_, step) => Math.round((step * (times.length - 1)) / (FRAMES - 1)));
  const costs: number[] = [];
  for (const videoId of dataset.videoIds.slice(0, 15)) {
    const file = dataset.resolve((await dataset.item(videoId)).video as string);
    let own = 0;
    const others = await childrenCpu(async () => {
      own = (await cost(() => sampleVideo(file, { choose, maxSide: MAX_SIDE, ffmpeg }))).cpu;
    });
    costs.push(own + others);
  }
  return median(costs) as number;
}
