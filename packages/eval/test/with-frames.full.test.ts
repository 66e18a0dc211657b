// Exports and reports that decode videos. Starting FFmpeg makes them too slow for the quick tests.
import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { exportHuggingFace, openDataset, saveDecision } from "@hvcr/dataset";
import {
  buildReport,
  exportOpenAiBatch,
  exportSft,
  formatScores,
  readAnswer,
  readReplies,
  runEvaluation,
  scoreDataset,
} from "@hvcr/eval";
import { expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { fingerprint, readLines, scratchPaths } from "../../../test/support.js";
import { CIRCUITS } from "./circuit-questions.js";

const scratch = scratchPaths();
const several = {
  format: "multi_choice",
  type: "actual_cause",
  options: ["The cube moved.", "The ball fell.", "None."],
  answer: ["A", "C"],
};

test("a completion follows the very prompt that a run sends, and a video's frames are stored once", async () => {
  const asked = [
    question("v0-1", { part: "train" }),
    question("v0-2", { part: "train", ...several }),
    question("v1-1", { part: "validation", type: "description", rung: "discovery" }),
  ];
  const [dataset, out] = [await smallDataset(scratch(), asked, { v0: 3, v1: 2 }), scratch()];
  const rationalesOf = async (_, questions) =>
    questions.map(({ format }) => (format === "yes_no" ? "It hit." : undefined));
  expect(await exportSft(dataset, out, { rationalesOf })).toMatchObject({ questions: 3, rationales: 2 });
  expect(Object.keys(fingerprint(out)).filter((path) => path.endsWith(".jpg"))).toHaveLength(5);

  const sent = [];
  await runEvaluation(dataset, { name: "m", ask: ({ prompt }) => String(sent.push(prompt)) }, { out: scratch() });
  const rows = ["train", "validation"].flatMap((part) => readLines(join(out, part, "metadata.jsonl")));
  expect(rows.map(({ prompt }) => prompt[0].content.at(-1).text).sort()).toEqual(sent.sort());
  expect(rows[0].prompt[0].content.filter(({ type }) => type === "image")).toHaveLength(3);
  expect(rows[1].file_names).toEqual(rows[0].file_names);
  expect(existsSync(join(out, "train", rows[0].file_names[2]))).toBe(true);
  const said = rows.map(({ completion }) => completion[0].content[0].text);
  expect(said.slice(0, 2)).toEqual(["It hit.\n\nAnswer: A END", "Answer: A C END"]);
  expect(readAnswer(said[1], { options: several.options, multiple: true })).toEqual(["A", "C"]);
});

test("videos that are decoded ahead are written in order, and one that cannot be decoded fails the export", async () => {
  const asked = [0, 1, 2, 3, 4].map((video) => question(`v${video}-1`, { part: "train" }));
  const [dataset, out] = [await smallDataset(scratch(), asked, { v0: 12, v1: 1, v2: 1, v3: 1, v4: 1 }), scratch()];
  await exportSft(dataset, out);
  const rows = readLines(join(out, "train", "metadata.jsonl"));
  expect(rows.map(({ id, file_names }) => `${id} ${file_names.length}`).join()).toBe(
    "v0-1 12,v1-1 1,v2-1 1,v3-1 1,v4-1 1",
  );

  truncateSync(dataset.resolve("videos/v1.mp4"), 100);
  const failed = scratch();
  await expect(exportSft(await openDataset(dataset.dir, { checkHashes: false }), failed)).rejects.toThrow(/v1\.mp4/);
  expect(existsSync(failed)).toBe(false);
});

test("an item gets the frames that it asks for unless the user says otherwise, and the run records that", async () => {
  const dataset = await smallDataset(scratch(), CIRCUITS, { qa: 20, qb: 20 });
  const select = { type: ["description"], without: new Set(["pb", "qb", "ra", "rb"]) };
  const ask = async (view) => {
    const out = scratch();
    const model = { name: "m", ask: ({ frames }) => `${frames.length} from ${frames[0].time.toFixed(1)}` };
    await runEvaluation(dataset, model, { out, select, view: { ...view, maxSide: 16 }, concurrency: 1 });
    const { run, replies } = await readReplies(out);
    return [run.settings.frames, ...replies.flatMap(({ settings, reply }) => [settings.frames, reply])];
  };
  expect(await ask({})).toEqual(["item", 16, "16 from 0.0", 20, "20 from 0.0"]);
  expect(await ask({ frames: 2 })).toEqual([2, 2, "2 from 0.0", 2, "2 from 0.0"]);
  expect(await ask({ show: "first" })).toEqual([1, 1, "1 from 0.0", 1, "1 from 0.0"]);
  expect(await ask({ show: "last" })).toEqual([1, 1, "1 from 3.9", 1, "1 from 3.9"]);

  const [batch, hub] = [scratch(), scratch()];
  const { files } = await exportOpenAiBatch(dataset, batch, { model: "m", select, temperature: null });
  const images = ({ body }) => body.messages[0].content.filter(({ type }) => type === "image_url").length;
  expect(readLines(join(batch, files[0])).map(images)).toEqual([16, 20]);
  await exportHuggingFace(dataset, hub, { keep: ({ id }) => id === "qb-1" });
  expect(readLines(join(hub, "test/metadata.jsonl"))).toMatchObject([{ frames: 20, level: 3, variant: "wide" }]);
});

test("markup and formulas stay text in the report and in CSV", async () => {
  const script = "<script>alert(1)</script>";
  const hostile = await smallDataset(scratch(), [
    question("v0-1", { question: script, options: [script, "No"], scenario: `=1+1${script}` }),
  ]);
  const out = scratch();
  await runEvaluation(hostile, { name: script, ask: () => `${script} Answer: B` }, { out });
  const page = await buildReport([out]);
  expect(page).not.toContain("<script");
  expect(page).toContain("<pre>&lt;script&gt;alert(1)&lt;/script&gt; Answer: B</pre>");
  expect(page.match(/<img src="data:image\/jpeg/g)).toHaveLength(6);
  const table = formatScores(await scoreDataset(hostile, [await readReplies(out)]), "csv");
  expect(table).toContain("'=1+1");
  expect(table).not.toMatch(/(^|,)"?=/m);
});

test("curation is honoured by a run, a score and an export, and takes a family whole", async () => {
  const family = { familyId: "f", pairId: "p" };
  const curated = await smallDataset(scratch(), [
    question("v0-1", family),
    question("v1-1", { ...family, answer: ["B"] }),
    question("v2-1"),
  ]);
  const [early, late] = [scratch(), scratch()];
  await runEvaluation(curated, "yes", { out: early });
  await saveDecision(curated, "v1", { verdict: "reject" });
  expect(await runEvaluation(curated, "yes", { out: late })).toMatchObject({ replies: 1 });
  expect(await scoreDataset(curated, [await readReplies(early)])).toMatchObject({
    overall: { total: 1 },
    rejectedVideos: 2,
    missing: 0,
  });
  expect(await exportOpenAiBatch(curated, scratch(), { model: "gpt-4o" })).toMatchObject({ questions: 1, rejected: 2 });
});

test("batch files are split to fit, and hold no answer", async () => {
  const dataset = await smallDataset(
    scratch(),
    ["v0-1", "v0-2", "v1-1"].map((id) => question(id)),
  );
  const out = scratch();
  const { files } = await exportOpenAiBatch(dataset, out, { model: "o3", view: { frames: 2 }, maxLines: 2 });
  const lines = files.map((file) => readLines(join(out, file)));
  expect(lines.map((each) => each.map(({ custom_id }) => custom_id))).toEqual([["v0-1", "v0-2"], ["v1-1"]]);
  expect(Object.keys(lines[0][0].body)).toEqual(["model", "messages"]);
  const maxBytes = readFileSync(join(out, files[1])).length + 50;
  expect(
    (await exportOpenAiBatch(dataset, scratch(), { model: "o3", view: { frames: 2 }, maxBytes })).files,
  ).toHaveLength(3);
});
