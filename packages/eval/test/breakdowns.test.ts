import type { Dataset } from "@hvcr/dataset";
import {
  blindScores,
  buildReport,
  formatScores,
  loadModel,
  readReplies,
  runEvaluation,
  scoreDataset,
  scoreReplies,
} from "@hvcr/eval";
import { beforeAll, expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { scratchPaths } from "../../../test/support.js";
import { CIRCUITS } from "./circuit-questions.js";

const scratch = scratchPaths();
let dataset: Dataset;

beforeAll(async () => {
  dataset = await smallDataset(
    scratch(),
    CIRCUITS.map((each) => ({ ...each, video: null })),
  );
});

/** Right on everything but the second half of the novel pair, and the controls of level 3. */
const said = ({ id, answer }) => (id === "rb-1" ? "A" : /^[qr].-2/.test(id) ? "B" : answer[0]);
const replies = CIRCUITS.map((each) => ({ id: each.id, reply: said(each) }));
const of = (correct: number, total: number) => ({ correct, total });

test("scores are broken down by level and variant, and seen wirings face novel ones of their own level", () => {
  const scores = scoreReplies(CIRCUITS, replies);
  expect(scores).toMatchObject({
    byLevel: { 1: { ...of(2, 2), pairs: of(1, 1) }, 3: { ...of(3, 4), pairs: of(1, 2) } },
    byVariant: { standard: { ...of(3, 3), pairs: undefined }, wide: { pairs: of(2, 2) }, short: { pairs: of(0, 1) } },
    byNovelty: { seen: { ...of(2, 2), pairs: of(1, 1) }, novel: { ...of(1, 2), pairs: of(0, 1) } },
  });
  for (const format of ["table", "markdown", "csv", "latex"] as const)
    expect(formatScores(scores, format)).toMatch(/Level 3\W+1\W+2\W[\s\S]*Novel\W+0\W+1\W[\s\S]*Wide\W+2\W+2\W/);
});

test("many pairs of two families give no narrower an interval than two pairs do", () => {
  const interval = (pairs: number) => {
    const asked = ["p", "q"].flatMap((familyId) =>
      Array.from({ length: 2 * pairs }, (_, at) =>
        question(`${familyId}${at % 2}-${at}`, { familyId, pairId: familyId + (at >> 1) }),
      ),
    );
    return scoreReplies(
      asked,
      asked.map(({ id }) => ({ id, reply: "A" })),
    ).pairs.interval[0];
  };
  expect(interval(30)).toBeCloseTo(interval(1));
});

test("descriptive controls are scored apart, and stay out of every other total", async () => {
  const scores = scoreReplies(CIRCUITS, replies);
  expect(scores.controls).toMatchObject({ ...of(2, 6), byLevel: { 1: of(2, 2), 3: of(0, 4) } });
  const { controls, tables, ...rest } = scores;
  const causal = CIRCUITS.filter(({ type }) => type !== "description");
  const without = scoreReplies(
    causal,
    replies.filter(({ id }) => id.endsWith("-1")),
  );
  expect({ ...rest, tables: { ...tables, controls: undefined } }).toEqual(without);
  expect(scoreReplies(CIRCUITS, replies.slice(0, -1))).toMatchObject({ missing: 1, atWorst: { overall: of(5, 6) } });
  expect((await blindScores(dataset)).blind.yes).toBe(0.5);
});

test("what a replier declares out of its scope is in no total, is not asked again, and leaves the run complete", async () => {
  const answer = (asked) => (asked.novel ? { outOfScope: "novel" } : said(asked));
  const model = await loadModel("baseline:picky", { baselines: { picky: async () => ({ name: "picky", answer }) } });
  const out = scratch();
  expect(await runEvaluation(dataset, model, { out })).toMatchObject({ replies: 8, outOfScope: 4, errors: 0 });
  expect(await runEvaluation(dataset, model, { out })).toMatchObject({ kept: 12, outOfScope: 0 });
  const scores = await scoreDataset(dataset, [await readReplies(out)]);
  expect(scores).toMatchObject({ overall: of(4, 4), pairs: of(2, 2), outOfScope: 4, errors: 0, missing: 0 });
  expect(formatScores(scores)).toMatch(/out of scope.*4 of 12/);
  expect(formatScores(scores)).not.toContain("INCOMPLETE");
});

test("the report sets each run between the floor and the ceiling, on the pairs that all three take on", async () => {
  const [model, solver] = [scratch(), scratch()];
  await runEvaluation(
    dataset,
    { name: "m", answer: ({ id, answer }) => (id === "qb-1" ? "A" : answer[0]) },
    { out: model },
  );
  const solve = ({ novel, answer }) => (novel ? { outOfScope: "novel" } : answer[0]);
  await runEvaluation(dataset, { name: "baseline:solver", answer: solve }, { out: solver });
  const floor = async () => ({ weak: CIRCUITS.map(({ id }) => ({ id, reply: "A" })), strong: replies.slice(0, 4) });
  const page = await buildReport([solver, model], { floor, maxVideos: 0 });
  const section = page.slice(page.indexOf("Between the floor"));
  const row = (label: string) => new RegExp(`${label}</th>.*?</tr>`).exec(section)[0].match(/\d+(?=\.00%)|of \d/g);
  expect(row("Level 1")).toEqual(["100", "of 1", "100", "of 1", "100", "of 1"]);
  expect(row("Level 3")).toEqual(["0", "of 1", "0", "of 1", "100", "of 1"]);
  expect(section).toContain('aria-label="Pair accuracy by level"');
});
