import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@hvcr/files";
import { verify } from "@hvcr/pipeline";
import { expect, test } from "vitest";
import { ROOT, readLines, scratchPaths, toLines } from "../../../test/support.js";

const scratch = scratchPaths();

test.each([
  ["format-1/dataset", /has the answer \w+, and should/],
  ["format-2/paper", /question .*answer.0 is "\w", and should be/],
])("in %s, an answer that is forged with its hash is found", async (fixture, message) => {
  const dir = scratch();
  cpSync(join(ROOT, "test/fixtures", fixture), dir, { recursive: true });
  const rows = readLines(join(dir, "questions.jsonl"));
  const row = rows.findLast(({ type }) => type === "counterfactual_reasoning");
  row.answer = [row.answer[0] === "A" ? "B" : "A"];
  writeFileSync(join(dir, "questions.jsonl"), toLines(rows));
  const manifest = JSON.parse(readFileSync(join(dir, "manifest.json"), "utf8"));
  manifest.files["questions.jsonl"] = sha256(toLines(rows));
  writeFileSync(join(dir, "manifest.json"), JSON.stringify(manifest));
  const { problems } = await verify(dir, { packs: ["@hvcr/scenarios"] });
  expect(problems).toEqual([{ videoId: row.videoId, message: expect.stringMatching(message) }]);
});
