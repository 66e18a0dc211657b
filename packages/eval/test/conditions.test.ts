import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportOpenAiBatch, exportRl, exportSft } from "@hvcr/eval/export";
import { loadModel, type ModelRequest, planEvaluation, previewEvaluation, runEvaluation } from "@hvcr/eval/run";
import { selectQuestions } from "@hvcr/eval/score";
import { expect, test, vi } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { readLines, scratchPaths } from "../../../test/support.js";
import { PROTOCOLS, providerServer, respond } from "./provider-server.js";

const scratch = scratchPaths();
const questions = [..."abcdefghij"].map((event) => question(`v${event}-${event}`, { video: null }));
const dataset = await smallDataset(scratch(), questions);
const view = { show: "none" } as const;
vi.stubEnv("NO_PROXY", "*");

test.each([
  ["openai", { reasoning_effort: "low" }],
  ["openai-compatible", { reasoning_effort: "low" }],
  ["anthropic", { output_config: { effort: "low" } }],
  ["google", { generationConfig: { thinkingConfig: { thinkingLevel: "low" } } }],
])("%s is sent the system prompt, the style and the effort, and no id", async (provider, effort) => {
  const { reply, keyVariable } = PROTOCOLS[provider];
  vi.stubEnv(keyVariable, "key");
  const { baseUrl, calls } = await providerServer((_, response) => respond(response, 200, reply("A", "stop")));
  const model = await loadModel(`${provider}:m`, { baseUrl });
  const options = { out: scratch(), view, select: { videoId: ["va"] }, style: "step-by-step", effort: "low" } as const;
  await runEvaluation(dataset, model, { ...options, system: "Be a physicist." });
  expect(calls.map(({ body }) => JSON.parse(body))).toMatchObject([effort]);
  expect(calls[0].body).toContain("Be a physicist.");
  expect(calls[0].body).toContain("Think step by step");
  expect(calls[0].body).not.toContain("va-a");
  await expect(runEvaluation(dataset, model, options)).rejects.toThrow(/the system prompt differs/);
});

test("a batch holds the system prompt and the effort", async () => {
  const out = scratch();
  const { files } = await exportOpenAiBatch(dataset, out, { model: "o3", view, system: "Be brief.", effort: "low" });
  expect(readLines(join(out, files[0]))[0].body).toMatchObject({
    messages: [{ role: "system", content: "Be brief." }, { role: "user" }],
    reasoning_effort: "low",
  });
});

test("a module's model keeps its scope and its concurrency", async () => {
  const file = scratch("model.mjs");
  writeFileSync(file, 'export default { ask: () => "A", concurrency: 1, scope: { basis: "simulated" } };');
  const model = await loadModel(file);
  expect(model).toMatchObject({ concurrency: 1 });
  expect(await runEvaluation(dataset, model, { out: scratch(), view })).toMatchObject({ replies: 0, outOfScope: 10 });
});

test("a model in code gets the ids", async () => {
  const ask = vi.fn((_: ModelRequest) => "A");
  await runEvaluation(dataset, { name: "m", ask }, { out: scratch(), view, select: { videoId: ["vb"] } });
  expect(ask.mock.calls).toMatchObject([[{ questionId: "vb-b", videoId: "vb" }]]);
});

test("a budget holds with many calls in flight, counts earlier replies, and can be raised", async () => {
  const ask = vi.fn(async () => ({ reply: "A", inputTokens: 1000, outputTokens: 100 }));
  const model = { name: "m", ask };
  const options = { out: scratch(), view, concurrency: 8, price: { input: 500, output: 5000 } };
  const run = (budget: number) => runEvaluation(dataset, model, { ...options, budget });
  expect(await run(3.5)).toMatchObject({ replies: 3, cost: 3, stopped: expect.stringContaining("budget") });
  expect(await run(3.5)).toMatchObject({ replies: 0, cost: 3 });
  expect(await previewEvaluation(dataset, await planEvaluation(dataset, model, options), options.price)).toMatchObject({
    ...{ calls: 7, inputTokens: 7000, cost: 7, measured: true },
  });
  expect(await run(10)).toMatchObject({ replies: 7, cost: 10, stopped: undefined });
  expect(ask).toHaveBeenCalledTimes(10);
});

test("a budget stops a model that does not count its tokens", async () => {
  const options = { out: scratch(), view, price: { input: 1, output: 1 }, budget: 5 };
  expect(await runEvaluation(dataset, { name: "m", ask: () => "A" }, options)).toMatchObject({
    replies: 1,
    stopped: expect.stringContaining("do not count their tokens"),
  });
});

test("an account that is absent, and examples that are not from the train part, are refused before any call", async () => {
  const plan = (options: object) => planEvaluation(dataset, { name: "m", ask: () => "A" }, { view, ...options });
  await expect(plan({ view: { ...view, given: ["events"] } })).rejects.toThrow(/no account of its events/);
  await expect(plan({ view: { ...view, given: ["answers"] } })).rejects.toThrow(/events or graph/);
  const prompt = "{question}\n{options}";
  await expect(plan({ prompt, view: { ...view, given: ["events"] } })).rejects.toThrow(/must contain \{media\}/);
  await expect(plan({ examples: { dataset } })).rejects.toThrow(/--part train/);
});

test("pairs and families can be selected", () => {
  const all = [
    question("v0-a", { familyId: "f", pairId: "p" }),
    question("v0-b", { familyId: "f", invariantId: "i" }),
    question("v1-a", { familyId: "g", pairId: "q" }),
  ];
  expect(selectQuestions(all, { pairsOnly: true })).toEqual([all[0], all[2]]);
  expect(selectQuestions(all, { familyId: ["f"] })).toEqual([all[0], all[1]]);
  expect(() => selectQuestions(questions, { pairsOnly: true })).toThrow(/has no pairs/);
});

test("test questions, and those of no part, are exported for training only on demand", async () => {
  for (const part of ["test", undefined]) {
    const asked = [question("v0-1", { part: "train", video: null }), question("v1-1", { part, video: null })];
    const mixed = await smallDataset(scratch(), asked);
    for (const write of [exportSft, exportRl]) {
      const out = scratch();
      await expect(write(mixed, out, { view })).rejects.toThrow(/--allow-test/);
      expect(existsSync(out)).toBe(false);
      expect(await write(mixed, out, { view, allowTest: true })).toMatchObject({ questions: 2 });
    }
  }
});
