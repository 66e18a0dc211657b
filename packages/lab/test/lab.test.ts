import { type Episode, Lab } from "@hvcr/lab";
import { subsetsOf } from "@hvcr/schemas";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";

const place = { preset: "circuits", level: 2, seed: "a", index: 1, frames: 2, maxSide: 128 };
let lab: Lab;
beforeAll(async () => {
  lab = await Lab.start({ workers: 1, maxOpen: 3 });
});
afterAll(() => lab.close());

const giveUp = (episode: Episode) => episode.answer([]);

test("a refused call names the way out, and costs nothing", async () => {
  const episode = await lab.episode({ ...place, experiments: 1 });
  const [first] = episode.objects;
  const own = /: (the .*?) must/.exec(episode.briefing.goal)[1];
  await expect(episode.experiment(["the moon"])).rejects.toThrow(`choose among "${first}"`);
  expect(() => episode.answer([own])).toThrow(`the goal is about ${own}`);

  const overlapping = await Promise.allSettled([1, 2].map(() => episode.experiment([first.slice(4).toUpperCase()])));
  expect(overlapping).toMatchObject([
    { value: { experimentsLeft: 0, frames: episode.frames.map(({ time }) => ({ time })) } },
    { reason: { message: expect.stringContaining("give your answer") } },
  ]);
  expect(episode.answer([first]).experimentsUsed).toBe(1);
  expect(() => episode.answer([first])).toThrow("finished");
  await expect(episode.experiment([first])).rejects.toThrow("finished");
  expect(() => lab.openEpisode(episode.id)).toThrow("finished");
});

test("chance is what the best size of random plan earns, and a search earns what its budget finds", async () => {
  const open = (experiments = 0) => lab.episode({ ...place, experiments });
  const first = await open();
  const { chance, searchChance } = giveUp(first);
  const bySize = [[], [], [], []];
  for (const plan of subsetsOf(first.objects).filter(({ length }) => length < first.objects.length))
    bySize[plan.length].push((await open()).answer(plan).reward);
  const mean = (rewards) => rewards.reduce((sum, each) => sum + each, 0) / Math.max(1, rewards.length);
  expect(Math.max(...bySize.flat())).toBe(1);
  expect(chance).toBeCloseTo(Math.max(...bySize.map(mean)));
  expect(searchChance).toBe(chance);
  const tries = bySize.slice(1).flat();
  expect(giveUp(await open(1)).searchChance).toBeCloseTo(mean(tries.map((reward) => Math.max(reward, chance))));
  expect(giveUp(await open(20)).searchChance).toBeCloseTo(1);
});

test("open episodes have a limit, which an answer or a long silence frees", async () => {
  const opened = await Promise.allSettled([1, 2, 3, 4].map(() => lab.episode(place)));
  expect(opened[3].reason.message).toContain("limit of 3 open episodes");
  const [answered, abandoned, kept] = opened.map(({ value }) => value);
  giveUp(answered);
  const later = [await lab.episode(place)];

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * 60 * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  lab.openEpisode(kept.id);
  later.push(await lab.episode(place));
  expect(() => lab.openEpisode(abandoned.id)).toThrow("no open episode");
  for (const { id } of [kept, ...later]) giveUp(lab.openEpisode(id));
});

test.each([
  [{ preset: "nonesuch" }, 'there is no preset "nonesuch"'],
  [{ level: 9 }, 'there is no level "9"'],
  [{ index: -1 }, "the index must be"],
  [{ sibling: 2 }, "use 0 or 1"],
  [{ maxSide: 1e6 }, "maxSide must be a whole number from 128 to 1920"],
  [{ frames: 0.5 }, "frames must be a whole number"],
])("%j is refused", async (wrong, message) => {
  await expect(lab.problem({ ...place, ...wrong })).rejects.toThrow(message);
  await expect(lab.episode({ ...place, ...wrong })).rejects.toThrow(message);
});
