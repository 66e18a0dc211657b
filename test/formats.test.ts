// The files in fixtures/format-N were written by the release that had that format. They are never written again.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkFiles, mergeDatasets, openDataset, readCuration, rejectedVideos } from "@hvcr/dataset";
import { loadModel, readExperiment, readReplies, runEvaluation, runExperiment, scoreDataset } from "@hvcr/eval";
import { planExperiment } from "@hvcr/eval/experiment";
import { generate, verify } from "@hvcr/pipeline";
import { checkAnnotations } from "@hvcr/real-video-annotations";
import { startStudy, studyResults } from "@hvcr/studio";
import { describe, expect, test } from "vitest";
import { ROOT, scratchPaths } from "./support.js";

const scratch = scratchPaths();

/** Tests continue runs and studies, so they work on a copy. */
function copyOf(format: string): string {
  const dir = scratch();
  cpSync(join(ROOT, "test/fixtures", format), dir, { recursive: true });
  return dir;
}

/** Reads every file of a dataset through its parser, and counts what it finds. */
async function readWhole(dir: string) {
  const dataset = await openDataset(dir);
  expect((await checkFiles(dataset).next()).value).toBeUndefined();
  const items = await Promise.all(dataset.videoIds.map((videoId) => dataset.item(videoId)));
  const simulated = dataset.videoIds.filter((videoId) => dataset.hasTrajectory(videoId));
  const trajectories = await Promise.all(simulated.map((videoId) => dataset.trajectory(videoId)));
  return {
    items,
    questions: (await dataset.questions()).length,
    frames: trajectories.map(({ poses }) => poses.length),
  };
}

describe("files of format version 1", () => {
  const dir = copyOf("format-1");

  test("a dataset opens whole, with its curation", async () => {
    const dataset = await openDataset(join(dir, "dataset"));
    const [videoId] = dataset.videoIds;
    expect(await readWhole(dataset.dir)).toMatchObject({
      items: [{ cast: { length: 3 } }],
      questions: 14,
      frames: [125],
    });
    expect((await readCuration(dataset)).decisions).toEqual({ [videoId]: { verdict: "keep", note: "Clear" } });
  });

  test("a run is scored and continued", async () => {
    const [dataset, out] = [await openDataset(join(dir, "dataset")), join(dir, "run")];
    expect((await scoreDataset(dataset, [await readReplies(out)])).overall).toMatchObject({ correct: 4, total: 5 });
    expect(await runEvaluation(dataset, "yes", { out })).toMatchObject({ kept: 5, replies: 9 });
  });

  test("a study gives its results and is continued", async () => {
    const [dataset, out] = [join(dir, "dataset"), join(dir, "study")];
    const { close, completionCode } = await startStudy(dataset, { out });
    await close();
    expect(completionCode).toBe("FORMAT1");
    expect((await studyResults(dataset, out)).participants).toEqual({ consented: 1, finished: 1, excluded: [] });
  });

  test("an annotation passes its checks", async () => {
    cpSync(join(ROOT, "examples/annotations/two-cylinders.mp4"), join(dir, "annotations/two-cylinders.mp4"));
    expect(await checkAnnotations(join(dir, "annotations"))).toMatchObject({ annotations: 1, problems: [] });
  });
});

describe("files of format version 2", () => {
  const dir = copyOf("format-2");
  const at = (name: string) => join(dir, name);

  test.each([
    ["paper", 14, [125], [{ look: "studio", counterfactualVideos: expect.any(Array) }]],
    ["contrast", 32, [125, 125], [{ origin: { variant: "backup-off-course" } }, { familyId: expect.any(String) }]],
    ["circuits", 24, [150, 150], [{ level: 1, video: null }, { novel: false }]],
    ["room", 14, [125], [{ scene: { world: "room" }, passes: expect.stringMatching(/^passes.*index.json$/) }]],
    ["graded", 23, [125, 125], [{ look: "flat" }, { origin: { variant: "close-call" } }]],
    ["annotated", 14, [], [{ footage: { licence: "MIT" }, annotation: { scenario: "late-preemption" } }]],
  ])("the %s dataset opens whole", async (name, questions, frames, items) => {
    expect(await readWhole(at(name))).toMatchObject({ questions, frames, items });
  });

  test("curation keeps its verdicts and notes", async () => {
    const [paper, annotated] = [await openDataset(at("paper")), await openDataset(at("annotated"))];
    expect(Object.values((await readCuration(paper)).decisions)).toEqual([{ note: "A note without a verdict" }]);
    expect([...(await rejectedVideos(paper)), ...(await rejectedVideos(annotated))]).toEqual(annotated.videoIds);
  });

  test("a run keeps its conditions and reasoning, and is scored", async () => {
    const stored = await readReplies(at("run"));
    expect(stored.run.settings).toMatchObject({ given: "events", style: "step-by-step", effort: "low", examples: 1 });
    expect(stored.replies[0]).toMatchObject({ reasoning: "I looked for a collision.", confidence: 0.75 });
    expect(await scoreDataset(await openDataset(at("contrast")), [stored])).toMatchObject({
      overall: { correct: 10, total: 12 },
      pairs: { correct: 0, total: 2 },
    });
  });

  test("a run, and a further repeat of it, go on without the ground rules that a new run has", async () => {
    const copy = copyOf("format-2");
    const experiment = await readExperiment(join(copy, "experiment.yaml"));
    const first = async (out: string) => {
      const [{ plan }] = await planExperiment({ ...experiment, repeats: 3, out });
      return plan.settings.rules;
    };
    const planned = await planExperiment({ ...experiment, repeats: 3 });
    expect(planned.map(({ plan }) => plan.settings.rules)).toEqual(Array(6).fill(undefined));
    expect(await first(join(copy, "new"))).toBe(1);
  });

  test("a run keeps the worked examples that it began with, though they would now be explained in other words", async () => {
    const [dataset, out] = [await openDataset(at("contrast")), scratch()];
    const packs = ["@hvcr/scenarios"];
    const choices = { packs, scenarios: ["switch"], settings: ["basic"], count: 1, part: "train", video: false };
    const { dataset: train } = await generate(scratch(), { ...choices, workers: 1 });
    const prompts: string[] = [];
    const model = { name: "m", ask: ({ prompt }) => prompts.push(prompt) && "A" };
    for (const [at, words] of ["It stays in place.", "It starts at rest."].entries()) {
      const examples = { dataset: train, count: 1, explain: async () => words };
      await runEvaluation(dataset, model, { out, view: { show: "none" }, examples, select: { limit: 2 * at + 2 } });
    }
    expect(prompts.length).toBeGreaterThan(2);
    for (const prompt of prompts) expect(prompt).toMatch(/It stays in place\..*can still be knocked away/s);
  });

  test("a run that was given the accounts of that format is not continued with today's", async () => {
    const experiment = await readExperiment(join(copyOf("format-2"), "experiment.yaml"));
    const planned = await planExperiment(experiment);
    const { out } = planned.find(({ plan }) => plan.settings.given).options;
    writeFileSync(join(out, "replies.jsonl"), "");
    await expect(planExperiment(experiment)).rejects.toThrow(/accounts of an earlier kind/);
  });

  test("an experiment is continued without a call, and its tables are made again", async () => {
    const { runs, comparisons } = await runExperiment(await readExperiment(at("experiment.yaml")));
    expect(runs).toEqual([]);
    expect(comparisons[0].runs.map(({ figures }) => figures.overall.byRepeat)).toEqual([
      [0.5, 0.5],
      [0.5, 0.5],
    ]);
  });

  test.each([
    ["study", "contrast", { overall: { correct: 4, total: 6 }, pairs: { correct: 0, total: 2 } }],
    [
      "rating-study",
      "graded",
      {
        ratings: {
          "predicted-counterfactual": { replies: 8, rmse: expect.closeTo(52.865, 2) },
          "predicted-responsibility": { replies: 8, rmse: expect.closeTo(20.553, 2) },
        },
      },
    ],
  ])("the %s gives its results and is continued", async (study, dataset, scores) => {
    const { close, completionCode } = await startStudy(at(dataset), { out: at(study) });
    await close();
    expect(completionCode).toBe("FORMAT2");
    expect((await studyResults(at(dataset), at(study))).participants).toEqual({
      consented: 3,
      finished: 2,
      excluded: [],
    });
    expect(await scoreDataset(await openDataset(at(dataset)), [await readReplies(at(study))])).toMatchObject(scores);
  });

  test("an annotation passes its checks", async () => {
    expect(await checkAnnotations(at("annotations"))).toMatchObject({ annotations: 1, problems: [] });
  });
});

describe("files of format version 3", () => {
  const dir = copyOf("format-3");
  const at = (name: string) => join(dir, name);
  const scoresOf = async (run: string) => scoreDataset(await openDataset(at("circuits")), [await readReplies(at(run))]);

  test("a dataset opens whole", async () => {
    const items = Array(2).fill({ formatVersion: 3, questionsHash: expect.any(String) });
    expect(await readWhole(at("circuits"))).toMatchObject({ questions: 24, frames: [150, 150], items });
  });

  test("a run is scored without what was out of scope, and is continued", async () => {
    expect((await scoresOf("run")).overall).toMatchObject({ correct: 1, total: 10 });
    const model = await loadModel(join(ROOT, "test/fixtures/format-2/model.mjs"));
    const options = { out: at("run"), view: { frames: 2, given: ["events"] }, select: { limit: 14 } };
    expect(await runEvaluation(await openDataset(at("circuits")), model, options)).toMatchObject({
      kept: 12,
      replies: 2,
    });
  });

  test("a study gives its results and is continued", async () => {
    const { close, completionCode } = await startStudy(at("circuits"), { out: at("study") });
    await close();
    expect(completionCode).toBe("FORMAT3");
    const { participants } = await studyResults(at("circuits"), at("study"));
    expect(participants).toEqual({ consented: 2, finished: 1, excluded: [] });
    expect((await scoresOf("study")).overall).toMatchObject({ correct: 0, total: 1 });
  });

  test("an annotation passes its checks", async () => {
    cpSync(join(ROOT, "test/fixtures/format-2/annotations/two-cylinders.mp4"), at("annotations/two-cylinders.mp4"));
    expect(await checkAnnotations(at("annotations"))).toMatchObject({ annotations: 1, problems: [] });
  });
});

// A stored video has to show its trajectory. It need not have the bytes that today's renderer and encoder would give.
test("the datasets of all formats merge, and verify", async () => {
  const second = ["paper", "contrast", "circuits", "room", "graded", "annotated"].map((name) => `format-2/${name}`);
  const parts = ["format-1/dataset", ...second, "format-3/circuits"].map((name) => join(ROOT, "test/fixtures", name));
  const { dir } = await mergeDatasets(parts, scratch());
  expect(await verify(dir, { packs: ["@hvcr/scenarios"], workers: 1 })).toMatchObject({
    videos: 12,
    simulated: 11,
    format1: 1,
    problems: [],
  });
});
