import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { openDataset } from "@hvcr/dataset";
import { exportRl, exportSft, readAnswer, runEvaluation } from "@hvcr/eval";
import { expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { fingerprint, readLines, scratchPaths } from "../../../test/support.js";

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

test("test questions, and those of no part, are exported for training only on demand", async () => {
  const view = { show: "none" } as const;
  for (const part of ["test", undefined]) {
    const asked = [question("v0-1", { part: "train", video: null }), question("v1-1", { part, video: null })];
    const dataset = await smallDataset(scratch(), asked);
    for (const write of [exportSft, exportRl]) {
      const out = scratch();
      await expect(write(dataset, out, { view })).rejects.toThrow(/--allow-test/);
      expect(existsSync(out)).toBe(false);
      expect(await write(dataset, out, { view, allowTest: true })).toMatchObject({ questions: 2 });
    }
  }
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
