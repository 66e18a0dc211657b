import { join } from "node:path";
import { buildPrompt, loadMedia, resolveView } from "@hvcr/eval/run";
import { Lab } from "@hvcr/lab";
import { generate } from "@hvcr/pipeline";
import jpeg from "jpeg-js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { playTricks } from "../../../bench/cheap-tricks.js";
import { scratchPaths } from "../../../test/support.js";

const scratch = scratchPaths();
let lab: Lab;
beforeAll(async () => {
  lab = await Lab.start({ packs: [join(import.meta.dirname, "lanes-pack.ts")] });
});
afterAll(() => lab.close());

/** The share of colour values that plainly differ. */
function difference(a: Uint8Array, b: Uint8Array): number {
  const [first, second] = [a, b].map((bytes) => jpeg.decode(bytes).data);
  return first.filter((value, at) => Math.abs(value - second[at]) > 40).length / first.length;
}

test("a problem has the prompts, the answers and the frames of the video that generate writes", async () => {
  const choices = { preset: "circuits", seed: "a", look: "mixed" } as const;
  const size = { width: 320, height: 180 };
  const { dataset } = await generate(scratch(), { ...choices, part: "train", levels: [1], count: 1, size, workers: 1 });
  for (const videoId of dataset.videoIds) {
    const [item, questions] = [await dataset.item(videoId), await dataset.questionsOf(videoId)];
    const problem = await lab.problem({
      ...choices,
      level: 1,
      index: 0,
      sibling: item.origin.variant ? 1 : 0,
      maxSide: 320,
    });
    const media = await loadMedia(dataset, questions[0], resolveView({ frames: item.frames }));
    expect(problem.questions.map(({ prompt }) => prompt)).toEqual(
      questions.map((each) => buildPrompt(each, media.description)),
    );
    for (const [at, { reward }] of problem.questions.entries()) {
      const reply = `Answer: ${questions[at].answer.join(" ")} END`;
      expect([reward(reply), reward(reply, { truncated: true }), reward("Answer: Z END")]).toEqual([1, 0, 0]);
    }
    expect(problem.frames.map(({ time }) => time)).toEqual(media.frames.map(({ time }) => expect.closeTo(time)));
    const differences = problem.frames.map((frame, at) => difference(frame.jpeg, media.frames[at].jpeg));
    expect(Math.max(...differences)).toBeLessThan(difference(problem.frames[0].jpeg, media.frames[1].jpeg) / 4);
  }
});

test("a stranger's preset has episodes, in which two backups must go with the cause", async () => {
  const open = () => lab.episode({ preset: "lanes", index: 0, frames: 2, maxSide: 256 });
  const names = (...colors: string[]) => colors.map((color) => `the ${color} rubber sphere`);
  const episode = await open();
  expect(episode.prompt).toContain("the gray rubber sphere must stay at rest");
  expect((await episode.experiment([])).frames).toEqual(episode.frames);
  expect((await episode.experiment(names("red"))).frames[0]).not.toEqual(episode.frames[0]);
  expect(episode.answer(names("red", "blue"))).toMatchObject({ reward: 0, works: false, chance: 0.25, best: 1 });
  expect((await open()).answer(names("green", "red", "blue", "red"))).toMatchObject({ reward: 1, works: true });
});

test.each([
  ["circuits", 1, 12],
  ["circuits", 3, 12],
  ["stacks", 1, 1],
])(
  "on %s of level %d, cheap tricks earn no more than chance, and some plan earns all",
  async (preset, level, count) => {
    const { tricks, guesses, chance, best } = await playTricks(lab, { preset, level }, count);
    expect(Object.entries(tricks).filter(([, reward]) => reward > 0)).toEqual([]);
    expect(Math.max(...Object.values(guesses))).toBeGreaterThan(0);
    expect(Math.max(...Object.values(guesses))).toBeLessThanOrEqual(chance + 1e-9);
    expect(chance).toBeLessThanOrEqual(0.5);
    expect(best).toBe(1);
  },
);
