import { seeded } from "@hvcr/schemas";
import { range } from "d3-array";
import { expect, test } from "vitest";
import { drawLayout } from "../src/layout/draw-layout.js";
import { LEVEL_PLANS } from "../src/levels.js";
import { luckyGuesses } from "../src/questions/guesses.js";
import { without } from "../src/questions/set-questions.js";
import { sceneOf } from "../src/scene-of.js";
import { idsOf, thingsOf } from "../src/things.js";
import { BLOWS } from "../src/throws/effects.js";
import { meant } from "../src/throws/feints.js";
import { targetOf } from "../src/throws/forecast.js";
import { DIRECT, strike } from "../src/throws/tactics.js";
import { loadEngines, Worlds } from "../src/worlds/worlds.js";

const engines = await loadEngines();
const layouts = range(40).map((at) => drawLayout(LEVEL_PLANS[2], seeded(`${at}`)));
const worldsOf = (layout, shots = []) =>
  new Worlds(sceneOf(layout, shots), { engines, noise: seeded("1"), bearing: layout.bearing });
const topOf = ({ blocks }) => blocks.toSorted((a, b) => b.position[2] - a.position[2])[0];

test("a feint and its blow start alike, and only the blow strikes the block", () => {
  const twins = layouts
    .map((layout, at) => {
      const tactic = strike([topOf(layout)], BLOWS.fells, DIRECT, layout.height);
      const [blow, feint] = (["blow", "feint"] as const).map((intent) =>
        meant(intent, tactic, layout)(seeded(`${at}`)),
      );
      return { layout, blow, feint };
    })
    .filter(({ blow }) => blow);
  expect(twins.length).toBeGreaterThan(2);
  for (const { layout, blow, feint } of twins) {
    expect(feint).toMatchObject({ position: blow.position, radius: blow.radius, startsAt: blow.startsAt });
    const { id } = targetOf(feint, layout);
    const strikes = (shot) => worldsOf(layout, [shot]).outcome().rollout.collisions(id).length > 0;
    expect([blow, feint].map(strikes)).toEqual([true, false]);
  }
});

test("a see-saw stands, and without one rider tips the other off, which a still picture could tell", () => {
  const layout = layouts.find(({ builds }) => builds.some(({ kind }) => kind === "see-saw"));
  const [, board, one, other] = layout.builds.find(({ kind }) => kind === "see-saw").blocks.map(({ id }) => id);
  const worlds = worldsOf(layout);
  expect(worlds.outcome().fallen).toBe(0);
  expect(idsOf(worlds.outcome(thingsOf([one])).fallen)).toEqual([board, other]);
  expect(luckyGuesses(worlds, without(worlds, [one]))).toHaveLength(1);
});

test("a gray block is never seen without a black one to tell it from", () => {
  const withGray = layouts
    .map(({ blocks }) => blocks.map(({ color }) => color))
    .filter((colors) => colors.includes("gray"));
  expect(withGray.length).toBeGreaterThan(5);
  for (const colors of withGray) expect(colors).toContain("black");
});
