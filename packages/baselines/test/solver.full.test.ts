import { answerQuery, reconstructScene } from "@hvcr/baselines/solver";
import { expect, test } from "vitest";
import { EVENLY, framesOf, query } from "./backup-scene.js";

test("it follows a backup that would miss, though the first collision comes before the second frame", async () => {
  const reconstruction = await reconstructScene(await framesOf(0.9, [0, 33, 55, 78, 100]));
  expect(reconstruction?.misfit).toBeLessThan(3);
  expect(await answerQuery({ reconstruction, query })).toMatchObject({ yes: false, confidence: 1 });
}, 60_000);

test("a graze is too close to call", async () => {
  const reconstruction = await reconstructScene(await framesOf(0.5, EVENLY));
  expect((await answerQuery({ reconstruction, query })).confidence).toBeLessThan(1);
}, 60_000);
