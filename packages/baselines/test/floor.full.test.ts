import { measureFloor } from "@hvcr/baselines";
import { type Dataset, DatasetWriter, openDataset } from "@hvcr/dataset";
import { seeded } from "@hvcr/schemas";
import { expect, test } from "vitest";
import { question } from "../../../test/small-dataset.js";
import { scratchPaths } from "../../../test/support.js";
import { CAST, trajectory } from "./toy-trajectory.js";

const scratch = scratchPaths();

/** 150 families of one pair. `gapOf` places the mover in each video. */
async function families(gapOf: () => number): Promise<Dataset> {
  const dir = scratch();
  const writer = await DatasetWriter.open(dir, { options: {}, versions: {} });
  for (let place = 0; place < 300; place++) {
    const [videoId, familyId, isYes] = [`v${place}`, `f${place >> 1}`, place % 2 === 0];
    const shared = { videoId, familyId, video: null, split: "synthetic", scenario: "toy", setting: "basic" } as const;
    const asked = question(`${videoId}-1`, {
      ...{ ...shared, pairId: familyId, pairKind: "reasoning", level: 1, answer: [isYes ? "A" : "B"] },
      question: "Was the red metal cube needed for the blue metal cube to move?",
    });
    const item: any = { ...shared, formatVersion: 2, cast: CAST };
    await writer.add({ item, questions: [asked], trajectory: trajectory(gapOf(), 1) });
  }
  await writer.finish();
  return openDataset(dir);
}

test("positions that say nothing give no cue and no more than chance, however well trees could memorise them", async () => {
  const random = seeded("noise");
  const { cues, oneFrame, oneFrameByLevel } = await measureFloor(await families(() => random.between(2, 6)));
  expect(cues).toEqual([]);
  expect(Math.max(...Object.values(oneFrame))).toBeLessThan(0.37);
  expect(oneFrameByLevel).toEqual({ 1: oneFrame });
});
