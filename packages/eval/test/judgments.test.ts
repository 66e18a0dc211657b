import { writeFileSync } from "node:fs";
import {
  baselineReplies,
  blindScores,
  buildReport,
  compareRuns,
  formatComparisons,
  formatScores,
  readRating,
  scoreReplies,
} from "@hvcr/eval";
import { seeded } from "@hvcr/schemas";
import { expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { scratchPaths, toLines } from "../../../test/support.js";
import { CHOICE, RATINGS, rating, said } from "./judged-questions.js";
import { RATING_VECTORS } from "./rating-vectors.js";

const scratch = scratchPaths();

test("a rating is read where the reply gives one number on the scale", () => {
  const scale = { min: -100, max: 100 };
  expect(RATING_VECTORS.map(([reply]) => [reply, readRating(reply, { scale })])).toEqual(RATING_VECTORS);
  expect(["-40", "- 40"].map((reply) => readRating(reply, { scale: { min: 0, max: 100 } }))).toEqual([null, 40]);
  const cut = ["Answer: 7", "Answer: 70 EN", "It is 70 percent likely that"];
  expect(cut.map((reply) => readRating(reply, { scale, truncated: true }))).toEqual([null, 70, null]);
});

test("ratings are scored against people's means, apart from accuracy", () => {
  const asked = [...RATINGS, question("v0-9")];
  const scores = scoreReplies(asked, said(asked, ["10", "about 20", "70%", "60", "40 to 60", "A"]));
  expect(scores.overall).toMatchObject({ correct: 1, total: 1 });
  expect(scores.ratings.blame).toMatchObject({ against: "people", questions: 4, replies: 5, unread: 1 });
  // The means are 10, 30, 50 and 70.
  expect(scores.ratings.blame.r).toBeCloseTo(2000 / Math.sqrt(2600 * 2000), 10);
  expect(scores.ratings.blame.rmse).toBeCloseTo(Math.sqrt(150), 10);
  // Each of the two people is 10 from the mean, so their covariance is 400 and their variances are 400 and 800.
  expect(scores.ratings.blame.onePerson).toBeCloseTo(Math.SQRT1_2, 10);
  expect(scores.ratings.blame.ceiling).toBeCloseTo(
    (2 * scores.ratings.blame.onePerson) / (1 + scores.ratings.blame.onePerson),
    10,
  );
});

test("a model that always says 50 has no correlation, and every format shows so", () => {
  const scores = scoreReplies(RATINGS, baselineReplies("yes", RATINGS));
  expect(scores.ratings.blame).toMatchObject({ r: null, interval: null, rmse: Math.sqrt(800) });
  for (const format of ["table", "markdown", "latex"] as const) {
    expect(formatScores(scores, format)).toMatch(
      /blame\W+5 of 5\W+none.*never vary|never vary.*blame\W+5 of 5\W+none/s,
    );
    expect(formatScores(scores, format)).not.toMatch(/NaN|Accuracy/);
  }
  expect(formatScores(scores, "csv")).toContain("blame,r,5,5,,,");
});

test("the interval of r covers the truth about 95 times in 100, though a clip's two ratings are alike", () => {
  const random = seeded("coverage");
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.between(0, 1))) * Math.cos(random.between(0, 2 * Math.PI));
  const covered = Array.from({ length: 200 }).filter(() => {
    const points = Array.from({ length: 18 }, normal).map((x) => [50 + 10 * x, 50 + 6 * x + 8 * normal()]);
    const asked = points.flatMap(([x], clip) =>
      [1, 2].map((ball) => rating(`v${clip}-${ball}`, [], { basis: "predicted", human: undefined, predicted: x })),
    );
    const replies = said(
      asked,
      points.flatMap(([, y]) => [y.toFixed(2), y.toFixed(2)]),
    );
    const [low, high] = scoreReplies(asked, replies).ratings.blame.interval;
    return low < 0.6 && 0.6 < high;
  });
  expect(covered.length).toBeGreaterThanOrEqual(180);
  expect(covered.length).toBeLessThan(200);
});

test("people in a study are averaged, and set against the prediction beside their own ceiling", () => {
  const asked = RATINGS.map((each) => ({ ...each, basis: "predicted", human: undefined, predicted: each.human.mean }));
  const replies = RATINGS.flatMap(({ id, human }) =>
    Object.entries(human.responses).map(([participant, value]) => ({ id, participant, reply: `${value}` })),
  );
  const { against, r, rmse, ceiling } = scoreReplies(asked, replies).ratings.blame;
  expect([against, rmse]).toEqual(["predicted", 0]);
  expect(r).toBeCloseTo(1, 10);
  expect(ceiling).toBe(scoreReplies(RATINGS, said(RATINGS, ["1", "2", "3", "4", "5"])).ratings.blame.ceiling);
});

test("a choice scores the share of people who made it too", () => {
  const asked = [CHOICE, { ...CHOICE, id: "v1-8", videoId: "v1" }];
  expect(scoreReplies(asked, said(asked, ["Answer: B END", "A and B"])).choices.words).toMatchObject({
    agreement: 0.125,
    ceiling: 0.75,
    onePerson: 0.5,
    commonest: 0,
    onePersonCommonest: 0.75,
    unread: 1,
  });
});

test("the report plots each task, and lists first the clip on which run and people part most", async () => {
  const asked = [...RATINGS, CHOICE];
  const [dataset, file] = [
    await smallDataset(
      scratch(),
      asked.map((each) => ({ ...each, video: null })),
    ),
    scratch("replies.jsonl"),
  ];
  writeFileSync(file, toLines(said(asked, ["10", "<b>95</b><img src=x>", "50", "60", "90", "B"])));
  const page = await buildReport([file], { dataset: dataset.dir, maxVideos: 0 });
  expect(page.match(/<svg/g)).toHaveLength(2);
  expect(page.match(/(?<=<summary>)v\d: rated[^<]*/g)).toEqual([
    "v1: rated 95, against 30",
    "v3: rated 60, against 70",
  ]);
  expect(page).not.toMatch(/<img|NaN|Wrong answers/);
});

test("the report leaves out a task that is out of every run's scope", async () => {
  const asked = [...RATINGS, CHOICE].map((each) => ({ ...each, video: null }));
  const [dataset, file] = [await smallDataset(scratch(), asked), scratch("replies.jsonl")];
  const declined = { id: CHOICE.id, outOfScope: "it gives only ratings" };
  writeFileSync(file, toLines([...said(RATINGS, ["10", "30", "50", "60", "90"]), declined]));
  const page = await buildReport([file], { dataset: dataset.dir, maxVideos: 0 });
  expect(page.match(/(?<=<h3>)[^<]*/g)).toEqual(["blame"]);
});

test("a caller may pass a reader of ratings, whose numbers must be on the scale", () => {
  const ratingReader = (reply: string) => 10 * Number(reply);
  const { ratings } = scoreReplies(RATINGS, said(RATINGS, ["1", "3", "5", "11", "none"]), { ratingReader });
  expect(ratings.blame).toMatchObject({ questions: 3, unread: 2, rmse: 0 });
});

test("judgments have no blind accuracy, and a comparison shows both kinds", async () => {
  const asked = [...RATINGS, CHOICE].map((each) => ({ ...each, video: null }));
  const dataset = await smallDataset(scratch(), asked);
  expect(await blindScores(dataset)).toEqual({ blindBySplit: {} });

  const replies = said(asked, ["10", "30", "50", "70", "unsure", "A"]);
  const comparison = await compareRuns(dataset, [{ model: "m", condition: "", repeats: [[{ replies }]] }]);
  expect(formatComparisons([comparison])).toMatch(/Ratings of blame[\s\S]*4 of 5[\s\S]*Choices of words[\s\S]*75\.0%/);
  expect(formatComparisons([comparison], "csv")).toContain("choices/words/agreement/1,0.75,");
});
