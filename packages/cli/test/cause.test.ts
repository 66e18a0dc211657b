import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchPaths } from "../../../test/support.js";
import { inProcess } from "./hvcr.js";

const { expectRefusal, hvcr, hvcrJson } = inProcess;
const scratch = scratchPaths();
const suzy = join(ROOT, "packages/causal-model/test/fixtures/cases/suzy-billy.json");
const text = readFileSync(suzy, "utf8");

function saved(content: string | Buffer): string {
  const file = scratch("model.json");
  writeFileSync(file, content);
  return file;
}

test.each([
  ["as it is", text],
  ["with a byte-order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
])("a file's queries are answered in order, %s", async (_, content) => {
  const answers = await hvcrJson("cause", saved(content));
  expect(answers.map(({ result }) => result)).toEqual(JSON.parse(text).queries.map(({ expected }) => expected));
});

test("the table has a column for each definition", async () => {
  const { stdout } = await hvcr("cause", suzy, "--definition", "but-for,hp-updated");
  expect(stdout).toMatch(/but-for +hp-updated +responsibility\nST=1 +- +yes +1\nSH=1 +- +yes +1\n/);
});

test("a twin network can be drawn", async () => {
  expect((await hvcr("cause", suzy, "--do", "ST=0", "--format", "mermaid")).stdout).toContain(
    'subgraph world1 ["do(ST = 0)"]',
  );
});

test("a broken file, an unknown definition and a spent budget each get a message", async () => {
  await expectRefusal(/model.json: not valid JSON/, "cause", saved("{"));
  await expectRefusal(/did you mean "bochman"/, "cause", suzy, "--definition", "bockman");
  await expectRefusal(
    /no answer within the budget for hp-modified/,
    "cause",
    suzy,
    "--definition",
    "hp-modified",
    "--max-steps",
    "3",
  );
});

const medicine = JSON.stringify({
  variables: { doses: [0, 1, 2], rests: [0, 1], cured: [0, 1] },
  equations: { cured: "doses >= 1 | rests" },
  context: { doses: 2, rests: 0 },
  probabilities: { doses: [0.5, 0.25, 0.25], rests: [0.5, 0.5] },
  effect: "cured",
});

test("strengths, contrasts and explanations are shown", async () => {
  const file = saved(medicine);
  expect((await hvcr("cause", file, "--definition", "cness")).stdout).toMatch(
    /strength-ns +strength-ces\ndoses=2 +yes +0.75 /,
  );
  expect(await hvcrJson("cause", file, "--definition", "but-for", "--alternative", "doses=1")).toMatchObject({
    causes: { "but-for": [] },
  });
  expect((await hvcr("cause", file, "--explanations")).stdout).toMatch(/rests=1 +1.000 +0.667/);
});

test("a list that was cut short does not deny the causes that it left out", async () => {
  const { stdout } = await hvcr("cause", suzy, "--definition", "hp-modified,but-for", "--max-causes", "1");
  expect(stdout).toMatch(/S[TH]=1 +yes +-\nThe search stopped early for hp-modified,/);
});
