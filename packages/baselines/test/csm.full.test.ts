import { NAMED_BASELINES } from "@hvcr/baselines";
import { fitWeights, observe, predictorsOf, WEIGHTS } from "@hvcr/csm";
import { type Dataset, importJudgments, openDataset } from "@hvcr/dataset";
import { buildReport, readReplies, runEvaluation, scoreDataset } from "@hvcr/eval";
import { beforeAll, describe, expect, test } from "vitest";
import { HUMAN, needsHuman, scratchPaths } from "../../../test/support.js";

const scratch = scratchPaths();

describe.skipIf(!HUMAN)(needsHuman("the counterfactual simulation model on the public clips"), () => {
  let dataset: Dataset;
  const observedScenes = {};
  beforeAll(async () => {
    const out = scratch();
    await importJudgments(HUMAN, out);
    dataset = await openDataset(out);
  });

  async function episodeOf(videoId: string, noise?: number) {
    const [{ query }] = await dataset.questionsOf(videoId);
    return observe((await dataset.item(videoId)).scene, query.outcome.condition, { noise });
  }

  test("our simulator gives the authors' outcomes, with each removal", async () => {
    const outcomes = async (prefix: string, removals: number[][]) => {
      const clips = dataset.videoIds.filter((id) => id.startsWith(prefix));
      const clean = await Promise.all(clips.map((id) => episodeOf(id, 0)));
      return removals.map((removed) => clean.map((observed) => +observed.without(removed)[0].happens).join(""));
    };
    // The outcome tables of the authors' analysis, a digit for each clip.
    expect(await outcomes("csm-study-", [[], [0]])).toEqual(["000000010110111111", "000111001011001011"]);
    expect(await outcomes("csm-2-", [[], [0], [1], [0, 1]])).toEqual([
      "0011".repeat(8),
      "00001111".repeat(4),
      "0000000011111111".repeat(2),
      "0".repeat(16) + "1".repeat(16),
    ]);
  });

  test("baseline:csm predicts people, with each clip left out of its own fit", async () => {
    const out = scratch();
    await runEvaluation(dataset, await NAMED_BASELINES.csm(), { out });
    const { ratings, outOfScope, errors } = await scoreDataset(dataset, [await readReplies(out)]);
    expect([outOfScope, errors]).toEqual([66, 0]);
    expect(ratings["csm-study-causal"].r).toBeGreaterThan(0.93);
    expect(ratings["csm-study-counterfactual"].r).toBeGreaterThan(0.93);
    expect(ratings["csm-2-counterfactual"].r).toBeGreaterThan(0.82);
    // Fitted to all 32 clips at once, it would be 0.90.
    expect(ratings["csm-2-causal"]).toMatchObject({
      r: expect.closeTo(0.878, 2),
      ceiling: expect.closeTo(0.97, 1),
      onePerson: expect.closeTo(0.71, 1),
    });
    const page = await buildReport([out], { maxVideos: 0 });
    expect(page).toContain("is told each scene");
    expect(page).toContain("Gerstenberg, Goodman, Lagnado and Tenenbaum");
  });

  test.each(["csm-2-causal", "csm-2-counterfactual", "csm-study-causal"])(
    "the model's weights fit %s",
    async (task) => {
      const questions = (await dataset.questions()).filter((question) => question.task === task);
      const observations = [];
      for (const { videoId, query, type, human } of questions) {
        observedScenes[videoId] ??= await episodeOf(videoId);
        const predictors = predictorsOf(observedScenes[videoId], query.intervention[0].object, type);
        observations.push({ predictors, rating: human.mean });
      }
      const fitted = Object.entries(fitWeights(observations)).map(([name, weight]) => [name, +weight.toFixed(1)]);
      expect(Object.fromEntries(fitted)).toEqual(WEIGHTS[questions[0].type]);
    },
  );
});
