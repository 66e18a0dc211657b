import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  compareRuns,
  formatComparisons,
  groupRuns,
  readExperiment,
  readReplies,
  runEvaluation,
  runExperiment,
} from "@hvcr/eval";
import { expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { scratchPaths } from "../../../test/support.js";

const scratch = scratchPaths();
const dataset = await smallDataset(
  scratch(),
  [0, 1, 2, 3].map((video) => question(`v${video}-a`, { video: null })),
);

/** A run that is right on the first `right` videos. */
async function run(right: number, options = {}) {
  const out = scratch();
  const ask = ({ videoId }) => (Number(videoId[1]) < right ? "A" : "B");
  await runEvaluation(dataset, { name: "=m_1", ask }, { out, view: { show: "none" }, ...options });
  return readReplies(out);
}

test("repeats give a mean and a spread, and a second condition a gain", async () => {
  const sets = [await run(1), await run(3), await run(4, { style: "direct" })];
  const comparison = await compareRuns(dataset, groupRuns(sets));
  const [plain, direct] = comparison.runs.map(({ figures }) => figures.overall);
  expect(plain).toMatchObject({ accuracy: 0.5, total: 4, byRepeat: [0.25, 0.75], spread: expect.closeTo(0.3536, 3) });
  expect(direct).toMatchObject({ accuracy: 1, spread: null, gain: { difference: 0.5, shared: 4 } });
  expect(formatComparisons([comparison], "csv")).toContain(",'=m_1,");
  expect(formatComparisons([comparison], "latex")).toContain("=m\\_1 &");
});

test("the same replies twice are no surer than once", async () => {
  const intervalOf = async (sets) => (await compareRuns(dataset, groupRuns(sets))).runs[0].figures.overall.interval;
  const [first, second] = [await run(3), await run(3)];
  expect(await intervalOf([first, second])).toEqual(await intervalOf([first]));
});

test("runs on different questions are parts of one, and a folder that is named twice counts once", async () => {
  const parts = [await run(4, { select: { videoId: ["v0"] } }), await run(4, { select: { videoId: ["v1"] } })];
  expect(groupRuns([...parts, parts[0]])).toMatchObject([{ repeats: [parts] }]);
});

function experiment(text: string) {
  const file = scratch("study.yaml");
  writeFileSync(file, text);
  return { folder: dirname(file), read: readExperiment(file) };
}

test("an experiment's paths start from its file, and its short forms are written out", async () => {
  const { folder, read } = experiment(
    "datasets: [data]\nmodels: [m.mjs, 'openai:a.js']\nrepeats:\nconditions:\n  - name: 1\n    given: events, graph\n",
  );
  expect(await read).toMatchObject({
    datasets: [{ name: "data", path: join(folder, "data") }],
    models: [{ name: "m.mjs", model: join(folder, "m.mjs") }, { model: "openai:a.js" }],
    conditions: [{ name: "1", given: ["events", "graph"] }],
    repeats: 1,
  });
});

test("a run that is passed over after its limit was raised is incomplete", async () => {
  const { read } = experiment(`datasets: [{ path: ${dataset.dir}, limit: 2 }]\nmodels: [baseline:yes]`);
  const first = await read;
  expect((await runExperiment(first)).comparisons[0].warnings).toEqual([]);
  const raised = { ...first, datasets: [{ ...first.datasets[0], limit: 4 }] };
  const { comparisons } = await runExperiment(raised, { signal: AbortSignal.abort(), reader: () => ["B"] });
  expect(comparisons[0].warnings).toEqual([expect.stringContaining("0 failed and 2 missing")]);
  expect(comparisons[0].runs[0].figures.overall.accuracy).toBe(0);
});

test.each([
  ["models: [{ model: a, baseURL: b }]", /models.0.baseURL is not a field here; the fields are .*baseUrl/],
  ["models: [a]\nconditions: [{ name: x, given: answers }]", /must be one of events, graph/],
  ["models: [a/b, A-b]", /would share a folder/],
  ["models: [a]\nconditions: [{ name: '..' }]", /needs a letter or a digit/],
  ["models: [a]\nbudget:", /budget must be a number/],
  ["models:\u00a0[a]", /no-break spaces/],
  ["models: [a]\nrepeats: 0", /repeats must be >= 1/],
  ["models: [a]\nmodels: [b]", /cannot be read/],
])("an experiment with %j is refused", async (text, message) => {
  await expect(experiment(`datasets: [data]\n${text}`).read).rejects.toThrow(message);
});
