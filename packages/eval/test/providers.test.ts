import { readFileSync, truncateSync } from "node:fs";
import { loadModel, type ModelRequest, runEvaluation } from "@hvcr/eval/run";
import { readReplies, scoreDataset } from "@hvcr/eval/score";
import { describe, expect, test, vi } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { scratchPaths } from "../../../test/support.js";
import { datasetOf, KEY, rowsOf } from "./provider-runs.js";
import { PROTOCOLS, providerServer, respond } from "./provider-server.js";

const scratch = scratchPaths();

vi.stubEnv("NO_PROXY", "*");

describe.each(Object.entries(PROTOCOLS))("%s", (provider, { keyVariable, reply, spent }) => {
  vi.stubEnv(keyVariable, KEY);
  const spec = `${provider}:some-model`;

  test("is sent the frames and the key, and is asked again only what failed", async () => {
    const { baseUrl, calls } = await providerServer(({ event, attempt }, response) =>
      event === "b" && attempt === 1
        ? respond(response, 503, { error: { message: `Overloaded, for ${KEY}` } })
        : respond(response, 200, reply("Answer: A END", "stop")),
    );
    const [dataset, model] = [await datasetOf("a", "b"), await loadModel(spec, { baseUrl })];
    const options = { out: scratch(), view: { frames: 3 }, retries: 0, concurrency: 1 };
    expect(await runEvaluation(dataset, model, options)).toMatchObject({ replies: 1, errors: 1 });
    expect(rowsOf(options.out).b.error).toContain("Overloaded, for [key]");
    expect(calls[0].headers).toContain(KEY);
    expect(calls[0].body.match(/Frame at/g)).toHaveLength(3);

    await runEvaluation(dataset, model, options);
    expect(calls.map(({ event }) => event).join("")).toBe("abb");
    expect((await scoreDataset(dataset, [await readReplies(options.out)])).overall.correct).toBe(2);
  });

  test.each([
    ["a bad key", { status: 401, body: { error: { message: "Bad key" } } }],
    ["a spent quota", spent],
  ])("stops at %s", async (_, { status, body }) => {
    const { baseUrl, calls } = await providerServer((_call, response) => respond(response, status, body));
    const summary = await runEvaluation(await datasetOf("a", "b", "c"), await loadModel(spec, { baseUrl }), {
      out: scratch(),
      view: { show: "none" },
      concurrency: 1,
    });
    expect([calls.length, summary.errors]).toEqual([1, 3]);
  });
});

test("Gemini gets the whole video, with a rate that gives the frames asked for", async () => {
  const { baseUrl, calls } = await providerServer((_, response) =>
    respond(response, 200, PROTOCOLS.google.reply("A", "stop")),
  );
  await runEvaluation(await datasetOf("a"), await loadModel("google:gemini", { baseUrl }), {
    out: scratch(),
    view: { show: "video", frames: 16 },
  });
  expect(JSON.parse(calls[0].body).contents[0].parts[0]).toMatchObject({
    inlineData: { mimeType: "video/mp4" },
    videoMetadata: { fps: 4 },
  });
});

test("a clip that is cut in half or absent fails its own questions and no others", async () => {
  const dataset = await smallDataset(scratch(), [
    question("v0-a"),
    question("v1-b"),
    question("v2-c", { video: null }),
  ]);
  const cut = dataset.resolve("videos/v1.mp4");
  truncateSync(cut, readFileSync(cut).length - 200);
  const order: string[] = [];
  const out = scratch();
  await runEvaluation(
    dataset,
    { name: "m", ask: () => String(order.push("call")) },
    { out, onPlan: ({ withoutVideo }) => order.push(withoutVideo[0].videoId) },
  );
  expect(order).toEqual(["v2", "call"]);
  expect(rowsOf(out)).toMatchObject({
    a: { reply: "2" },
    b: { error: expect.stringContaining("cut short") },
    c: { error: "the video is absent" },
  });
});

test.each([
  ["around a window", { frames: 3 }, [1, 2.5, 3.9]],
  ["across the clip", { frames: 2, framesFrom: "clip" }, [0, 3.9]],
  ["shuffled, without times", { frames: 2, show: "shuffled" }, [undefined, undefined]],
  ["not at all", { show: "none" }, []],
] as const)("frames are shown %s", async (_, view, times) => {
  const dataset = await smallDataset(scratch(), [question("v0-a", { window: { start: 2, end: 3 } })]);
  let seen: ModelRequest;
  const ask = (request: ModelRequest) => {
    seen = request;
    return "A";
  };
  await runEvaluation(dataset, { name: "m", ask }, { out: scratch(), view });
  expect(seen.frames.map(({ time }) => time)).toEqual(times.map((time) => time && expect.closeTo(time, 0.5)));
});
