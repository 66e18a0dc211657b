import { answerQuery, type Reconstruction, reconstructScene, solverQuery } from "@hvcr/baselines/solver";
import type { Query } from "@hvcr/schemas";
import { expect, test } from "vitest";
import { BACKUP, EVENLY, framesOf, query, TARGET, WITHOUT_STRIKER } from "./backup-scene.js";
import { BLOCKS, whichFallWithout } from "./stack-scene.js";

test("it recovers the objects, the camera and the damping, and the backup's hit that never took place", async () => {
  const reconstruction = (await reconstructScene(await framesOf(0.3, EVENLY))) as Reconstruction;
  expect(Object.fromEntries(reconstruction.tracks.map(({ color, shape }) => [color, shape]))).toEqual({
    red: "cube",
    gray: "sphere",
    cyan: "cylinder",
  });
  expect(Math.abs(reconstruction.elevation - 51)).toBeLessThan(2);
  expect(reconstruction.scene.physics.damping).toBeCloseTo(0.2, 2);
  const speeds = Object.fromEntries(
    reconstruction.scene.objects.map((each) => [each.color, Math.hypot(...each.velocity)]),
  );
  expect(speeds).toEqual({ red: expect.closeTo(1.3, 1), gray: expect.closeTo(1, 1), cyan: 0 });
  expect(await answerQuery({ reconstruction, query })).toMatchObject({ yes: true, confidence: 1 });

  const stranger = await answerQuery({ reconstruction, query: { ...query, colors: ["purple"] } });
  expect(stranger).toEqual({ confidence: 0.5, doubt: "no purple object was seen twice", worlds: [] });
  expect(await answerQuery({ reconstruction: { ...reconstruction, misfit: 60 }, query })).toMatchObject({
    confidence: 0.5,
  });
}, 60_000);

test("one frame shows no motion", async () => {
  const reconstruction = await reconstructScene(await framesOf(0.3, [50]));
  expect((await answerQuery({ reconstruction, query })).yes).toBeUndefined();
}, 60_000);

test("a query loses all that its words do not say", () => {
  expect(solverQuery({ ...WITHOUT_STRIKER, secret: "role" } as Query)).toEqual({
    type: "counterfactual_reasoning",
    events: [],
    outcome: { happens: true, condition: { kind: "moves", object: "cyan" } },
    intervention: [{ kind: "hold", object: "red" }],
    mayBeHeld: [],
    colors: ["cyan", "red"],
  });
});

test("a set question keeps its options, and loses its variables, its worlds and the outcome that it does not name", () => {
  const falls = (object: string) => ({ happens: true, condition: { kind: "falls", object } });
  expect(solverQuery(whichFallWithout("the red ball"))).toEqual({
    type: "counterfactual_reasoning",
    events: [],
    outcome: falls("the white block"),
    options: [...BLOCKS.map((name) => [falls(name)]), null],
    intervention: [{ kind: "remove", object: "the red ball" }],
    mayBeHeld: [],
    colors: ["white", "red", "gray", "brown", "yellow", "black", "red"],
    things: [...BLOCKS, "the red ball"],
  });
  expect(solverQuery(whichFallWithout("the preventer"))).toBeUndefined();
});

test.each<Partial<Query>>([
  { type: "responsibility" },
  { intervention: [{ kind: "launch", object: BACKUP, velocity: [1, 0] }] },
  { intervention: [{ kind: "hold", object: "striker" }] },
  { outcome: { variable: "Y", happens: true } },
  { outcome: { variable: "Y", happens: true, condition: { kind: "topples", object: TARGET } } },
])("%j is out of its scope", (change) => {
  expect(solverQuery({ ...WITHOUT_STRIKER, ...change })).toBeUndefined();
});
