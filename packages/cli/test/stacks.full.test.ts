import { join } from "node:path";
import { inFrame } from "@hvcr/camera";
import { openDataset } from "@hvcr/dataset";
import { conditionHolds, loadSecondEngine } from "@hvcr/physics-sim";
import { answerOf, byCondition } from "@hvcr/qa-templates";
import { isSetQuestion, optionIndex } from "@hvcr/schemas";
import { structureAt } from "@hvcr/stacks";
import { beforeAll, expect, test } from "vitest";
import { fingerprint, readLines, scratchPaths } from "../../../test/support.js";
import { expectRefusal, hvcrJson, inProcess } from "./hvcr.js";

const scratch = scratchPaths();
const data = scratch();
const STACKS = ["generate", "--preset", "stacks", "--count", "1", "--size", "320x180"];
let videos: any[];

beforeAll(async () => {
  await hvcrJson(...STACKS, "--workers", "2", "--out", data);
  const [dataset, rows] = [await openDataset(data), readLines(join(data, "questions.jsonl"))];
  videos = await Promise.all(
    [...new Set(rows.map(({ videoId }) => videoId))].map(async (id) => ({
      item: await dataset.item(id),
      trajectory: await dataset.trajectory(id),
      questions: rows.filter(({ videoId }) => videoId === id),
    })),
  );
});

test("a stack of each level verifies", async () => {
  expect(videos.map(({ item }) => item.level).sort()).toEqual([1, 2, 3]);
  expect(await inProcess.hvcrJson("verify", data)).toMatchObject({ ok: true, simulated: 3 });
});

test("each has its structure, three set questions, and steady answers in few words", () => {
  for (const { item, questions } of videos) {
    expect(questions.map(({ structure }) => structure)).toContain(structureAt(item.level, 0));
    expect(questions.filter(isSetQuestion).length).toBeGreaterThanOrEqual(3);
    expect(Math.min(...questions.map(({ margin }) => margin))).toBeGreaterThanOrEqual(0.9);
    expect(Math.max(...questions.map(({ question }) => question.split(" ").length))).toBeLessThanOrEqual(40);
  }
});

test("level 3 asks one question that frees a blow of each pair", () => {
  const { questions } = videos.find(({ item }) => item.level === 3);
  const removals = questions.filter(isSetQuestion).map(({ query }) => query.intervention ?? []);
  expect(removals.map((changes) => changes.filter(({ object }) => object.endsWith("ball")).length)).toContain(2);
});

test("things have names of their own, are in the picture at the start, and are at rest by the end", () => {
  for (const { item, trajectory } of videos) {
    expect(new Set(item.cast.map(({ name }) => name)).size).toBe(item.scene.objects.length);
    expect(new Set(item.cast.map(({ id }) => inFrame(trajectory, item.camera, id, 0)))).toEqual(new Set(["whole"]));
    expect(trajectory.poses.at(-1)).toEqual(trajectory.poses.at(-2));
  }
});

test("the set answers hold in the second engine, run in full and with its shortest steps", async () => {
  const rapier = await loadSecondEngine();
  const held = videos.flatMap(({ item, questions }) => {
    const names = Object.fromEntries(item.cast.map(({ name, id }) => [name, id]));
    const worlds = new Map();
    const holds = byCondition((condition, interventions) => {
      const key = JSON.stringify(interventions);
      if (!worlds.has(key)) worlds.set(key, rapier(item.scene, { names, interventions }));
      return conditionHolds(condition, worlds.get(key));
    });
    return questions
      .filter(isSetQuestion)
      .map(({ query, answer }) =>
        (answerOf(query, holds) as boolean[]).every((mark, at) => mark === answer.map(optionIndex).includes(at)),
      );
  });
  expect(held.filter(Boolean).length / held.length).toBeGreaterThan(0.8);
});

test("a shard makes the same bytes", async () => {
  const shard = scratch();
  await hvcrJson(...STACKS, "--shard", "1/3", "--workers", "1", "--out", shard);
  const files = Object.entries(fingerprint(shard)).filter(([path]) => /^(items|videos|trajectories)/.test(path));
  expect(files).toHaveLength(3);
  expect(fingerprint(data)).toMatchObject(Object.fromEntries(files));
});

test.each([
  [/no level "?4"?; use 1, 2, 3/, "--level", "4"],
  [/room/, "--world", "table"],
  [/"flat" cannot show the room/, "--look", "flat"],
  [/graded/, "--graded"],
])("it refuses %s", (message, ...flags) => expectRefusal(message, ...STACKS, ...flags, "--out", scratch()));
