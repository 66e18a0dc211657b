import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Dataset, saveDecision } from "@hvcr/dataset";
import {
  baselineReplies,
  blindScores,
  buildReport,
  formatScores,
  gradeReplies,
  readReplies,
  runEvaluation,
  scoreDataset,
  scoreNotes,
  scoreReplies,
  selectQuestions,
} from "@hvcr/eval";
import { beforeAll, expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { scratchPaths, toLines } from "../../../test/support.js";

const scratch = scratchPaths();
const three = [question("v0-1"), question("v0-2", { answer: ["B"] }), question("v1-1")];
let dataset: Dataset;

beforeAll(async () => {
  dataset = await smallDataset(
    scratch(),
    three.map((each) => ({ ...each, video: null })),
  );
});

test("runs of two models are not pooled, and an empty selection is no score", async () => {
  const [one, other] = [scratch(), scratch()];
  await runEvaluation(dataset, "yes", { out: one, select: { without: new Set(["v0"]) } });
  await runEvaluation(dataset, "random", { out: other, select: { without: new Set(["v1"]) } });
  const sets = await Promise.all([one, other].map((path) => readReplies(path)));
  await expect(scoreDataset(dataset, sets)).rejects.toThrow(/different settings/);
  await expect(scoreDataset(dataset, [sets[0]], { select: { without: new Set(["v1"]) } })).rejects.toThrow(
    /none of the selected/,
  );
});

test("an unread reply is wrong, and a failed or missing one is left out and announced", () => {
  const scores = scoreReplies(three, [
    { id: "v0-1", reply: "Both." },
    { id: "v0-2", error: "timeout" },
  ]);
  expect(scores).toMatchObject({ overall: { correct: 0, total: 1 }, unread: 1, errors: 1, missing: 1 });
  for (const format of ["table", "markdown", "latex"] as const)
    expect(formatScores(scores, format)).toContain("INCOMPLETE");
  expect(
    scoreReplies(three, [
      { id: "v0-1", error: "timeout" },
      { id: "v0-1", reply: "A" },
    ]).errors,
  ).toBe(0);
});

test("an actual-cause reply is right under any one definition, and a mixture is not", () => {
  const answersByDefinition = { HP: ["A", "C"], BV: ["B"], DBV: ["A"], Boc: ["A"] };
  const asked = [
    question("v0-1", {
      type: "actual_cause",
      format: "multi_choice",
      options: ["x1", "x2", "x3"],
      answer: ["A", "C"],
      answersByDefinition,
    }),
  ];
  const score = (reply: string) => scoreReplies(asked, [{ id: "v0-1", reply }]);
  expect(["A C", "B", "A", "A B", "C"].map((reply) => score(reply).overall.correct)).toEqual([1, 1, 1, 0, 0]);
  expect(score("B").byDefinition).toMatchObject({ HP: { correct: 0 }, BV: { correct: 1 } });
});

test("“it would have happened anyway” with “that was necessary” is a contradiction", () => {
  const asked = [
    question("v0-1", { world: "!X" }),
    question("v0-2", { world: "!X", type: "counterfactual_reasoning", answer: ["B"] }),
  ];
  const share = (...said: string[]) =>
    scoreReplies(
      asked,
      asked.map(({ id }, index) => ({ id, reply: said[index] })),
    ).contradictions.share;
  expect([share("Yes", "Yes"), share("Yes", "No"), share("No", "Yes"), share("No", "No")]).toEqual([1, 0, 0, 1]);
});

test("a limit samples in proportion, and a larger one contains a smaller", () => {
  const many = Array.from({ length: 300 }, (_, index) =>
    question(`v${index}-1`, { scenario: index < 100 ? "rare" : "common" }),
  );
  const [small, large] = [30, 60].map((limit) => selectQuestions(many, { limit }));
  expect(small.filter(({ scenario }) => scenario === "rare")).toHaveLength(10);
  expect(large).toEqual(expect.arrayContaining(small));
});

const pair = (name: string) => [
  question(`${name}a-1`, { familyId: name, pairId: name }),
  question(`${name}b-1`, { familyId: name, pairId: name, answer: ["B"] }),
];

test("a model that fails on what it would miss is also given its accuracy at worst, and the look-up's beside it", () => {
  const asked = [...pair("p"), ...pair("q")];
  const scores = scoreReplies(asked, [
    { id: "pa-1", reply: "A" },
    { id: "pb-1", reply: "B" },
    { id: "qa-1", reply: "A" },
    { id: "qb-1", error: "timeout" },
  ]);
  expect(scores).toMatchObject({
    overall: { accuracy: 1 },
    pairs: { correct: 1, total: 1 },
    atWorst: { overall: { correct: 3, total: 4 }, pairs: { correct: 1, total: 2 } },
    blind: { overall: { total: 3 }, pairs: { correct: 0, total: 1 } },
  });
  for (const format of ["table", "markdown", "latex", "csv"] as const)
    expect(formatScores(scores, format)).toMatch(
      /Accuracy at worst.*(75\.00%|0\.75)[\s\S]*Accuracy of the blind look-up/,
    );
});

test("each reply has an outcome, and both accuracies are shown where they differ", () => {
  const rows = [
    { reply: "It would have missed.\n\n**Answer: A** END" },
    { reply: "Yes, it was." },
    { reply: "", reasoning: "It misses. Answer: A END", finishReason: "stop" },
    { reply: "", reasoning: "So far, Answer: A END", finishReason: "length" },
    { reply: "", finishReason: "content-filter" },
  ].map((row, index) => ({ id: `v${index}-1`, ...row }));
  const asked = rows.map(({ id }) => question(id));
  expect(gradeReplies(asked, rows).grades.map(({ outcome }) => outcome)).toEqual([
    "strict",
    "inferred",
    "inferred",
    "unread",
    "refusal",
  ]);
  const scores = scoreReplies(asked, rows);
  expect(scores).toMatchObject({
    overall: { correct: 3 },
    strict: { overall: { correct: 1 } },
    unread: 1,
    refusals: 1,
  });
  expect(formatScores(scores)).toContain("only the requested form is read: 20.00%");
  expect(formatScores(scoreReplies(asked, rows.slice(0, 1)))).not.toContain("requested form");
});

test("a caller may pass a reader", () => {
  const reader = (reply: string) => (reply === "1" ? ["A"] : null);
  expect(scoreReplies(three, [{ id: "v0-1", reply: "1" }], { reader }).overall.correct).toBe(1);
});

test.each([[["a"]], [["C"]], [["A", "B"]], [[]]])("a reader's %j is no answer to a yes/no question", (letters) => {
  expect(scoreReplies(three, [{ id: "v0-1", reply: "?" }], { reader: () => letters }).unread).toBe(1);
});

test("a reply that a filter cut off in mid-thought is a refusal", () => {
  const reply = "Yes, at first sight. But wait, let me check whether the";
  const cut = { id: "v0-1", reply: `${reply} cube.`, finishReason: "content-filter" };
  expect(scoreReplies(three, [cut])).toMatchObject({ overall: { correct: 0 }, refusals: 1 });
});

test("every format shows that a run is mixed, and a served model's name stays text", async () => {
  const out = scratch();
  await runEvaluation(dataset, "yes", { out });
  const rows = three.map(({ id }, at) => ({ id, reply: "A", servedModel: at ? "<b>\n\\input{x}" : "old" }));
  writeFileSync(join(out, "replies.jsonl"), toLines(rows));
  const scores = await scoreDataset(dataset, [await readReplies(out)]);
  expect(formatScores(scores, "markdown", scoreNotes(scores))).toContain("several models: old, \\<b\\> ");
  expect(formatScores(scores, "latex", scoreNotes(scores))).not.toMatch(/^\\input/m);
  expect(await buildReport([out], { maxVideos: 0 })).toContain("MIXED");
});

test("blind scores leave out what curation has rejected", async () => {
  const asked = [question("v0-1", { video: null }), question("v1-1", { video: null, answer: ["B"] })];
  const curated = await smallDataset(scratch(), asked);
  expect((await blindScores(curated)).blind.yes).toBe(0.5);
  await saveDecision(curated, "v1", { verdict: "reject" });
  expect((await blindScores(curated)).blind.yes).toBe(1);
});

test("the random baseline follows its seed, and the others follow the word Yes", async () => {
  const many = Array.from({ length: 30 }, (_, index) =>
    question(`v${index}-1`, index % 3 ? {} : { options: ["No", "Yes"], answer: ["B"] }),
  );
  expect(baselineReplies("random", many, "1")).not.toEqual(baselineReplies("random", many, "2"));
  for (const baseline of ["yes", "majority", "lookup"] as const)
    expect(scoreReplies(many, baselineReplies(baseline, many)).overall.accuracy).toBe(1);
  const out = scratch();
  await runEvaluation(dataset, "random", { out, select: { seed: "1" } });
  expect((await readReplies(out)).replies).toMatchObject(baselineReplies("random", three, "1"));
  await expect(runEvaluation(dataset, "random", { out })).rejects.toThrow(/seed was 1/);
});

test("the report gives each run's own count of questions", async () => {
  const [few, all] = [scratch(), scratch()];
  await runEvaluation(dataset, "yes", { out: few, select: { limit: 1 } });
  await runEvaluation(dataset, "random", { out: all });
  const page = await buildReport([few, all], { maxVideos: 0 });
  expect(page).toContain('Asked</th><td class="run">1</td><td class="run">3</td>');
  expect(/Overall<\/th>.*?<\/tr>/.exec(page)[0].match(/of \d/g).slice(0, 2)).toEqual(["of 1", "of 3"]);
});

test("people who left a study of format 1 early are not scored", async () => {
  const run = {
    formatVersion: 1,
    dir: "study",
    dataset: "",
    settings: { model: "human" },
    questionIds: ["v0-1", "v1-1"],
  };
  const replies = [
    ...run.questionIds.map((id) => ({ id, participant: "stayed", reply: "A" })),
    { id: "v0-1", participant: "left", reply: "B" },
  ];
  expect(await scoreDataset(dataset, [{ run, replies }])).toMatchObject({
    overall: { correct: 2, total: 2 },
    excludedParticipants: 1,
  });
});
