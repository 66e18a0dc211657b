import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openDataset } from "@hvcr/dataset";
import { baselineReplies, loadMedia, loadModel, readAnswer, runEvaluation, scoreReplies } from "@hvcr/eval";
import { renderVideo } from "@hvcr/pipeline";
import type { Question, Trajectory } from "@hvcr/schemas";
import { cost, medianOf, mediansOf, report, type Suite } from "../measure.js";
import { repeatedDataset } from "../repeated-dataset.js";
import { sampleScenes } from "../sample-scenes.js";

const [DELAY_MS, CONCURRENCY, CALLS] = [200, 16, 1600];

const SERVER = `
const reply = JSON.stringify({ id: "1", choices: [{ message: { role: "assistant", content: "Answer: A END" }, finish_reason: "stop" }] });
const server = require("node:http").createServer((request, response) => {
  request.resume();
  setTimeout(() => response.setHeader("content-type", "application/json").end(reply), ${DELAY_MS});
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

export const suite: Suite = async (dir) => {
  const { dir: data } = await repeatedDataset(join(dir, "data"), 3000);
  // One small video is replaced by a full-size one, whose frames go with every call.
  const dataset = await openDataset(data, { checkHashes: false });
  const questions = await dataset.questions();
  const first = questions[0] as Question;
  await writeFile(
    dataset.resolve(first.video as string),
    await renderVideo((await sampleScenes(1))[0]?.trajectory as Trajectory),
  );
  const media = await loadMedia(dataset, first, { show: "frames", frames: 16, framesFrom: "clip", maxSide: 768 });

  const server = spawn(process.execPath, ["-e", SERVER]);
  try {
    const baseUrl = `http://127.0.0.1:${Number(await once(server.stdout, "data"))}/v1`;
    const model = await loadModel("openai-compatible:m", { baseUrl });
    let started = 0;
    const options = { concurrency: CONCURRENCY, select: { limit: CALLS }, loadMedia: async () => media };
    const onPlan = (): void => {
      started = performance.now();
    };
    const { replies } = await runEvaluation(dataset, model, { ...options, out: join(dir, "run"), onPlan });
    report(
      "Share of the ideal rate: 16 frames, 200 ms, concurrency 16",
      (100 * replies * DELAY_MS) / CONCURRENCY / (performance.now() - started),
      "%",
      { atLeast: 90 },
    );
  } finally {
    server.kill();
  }

  const scoring = (count: number): (() => Promise<number>) => {
    const asked = questions.slice(0, count);
    const replies = baselineReplies("random", asked);
    return async () => (await cost(() => scoreReplies(asked, replies))).wall;
  };
  const [large, small] = await mediansOf(5, scoring(50_000), scoring(5_000));
  report("Scoring 50,000 replies", large, "ms");
  report("  against 5,000", large / small, "×", { atMost: 12 });

  let [slowest, growth] = [0, 0];
  for (const filler of [
    "A",
    " ",
    "\n",
    "A, ",
    "(",
    "Answer: ",
    "Answer: A ",
    "\\boxed{",
    "<think>",
    "- A. Yes\n",
    "so no, ",
    '{"answer":',
    "wait ",
    "The cube hit. ",
  ]) {
    const reading = (bytes: number): Promise<number> =>
      medianOf(
        3,
        async () =>
          (
            await cost(() =>
              readAnswer(filler.repeat(bytes / filler.length), {
                options: ["The cube hit.", "No", "Yes"],
                multiple: true,
              }),
            )
          ).wall,
      );
    const [whole, tenth] = [await reading(1e6), await reading(1e5)];
    if (whole > slowest) [slowest, growth] = [whole, whole / tenth];
  }
  report("Reading a 1 MB reply, the worst of 14 kinds", slowest, "ms");
  report("  against 100 kB", growth, "×", { atMost: 15 });
};
