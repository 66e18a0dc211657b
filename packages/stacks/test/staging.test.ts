import { distance, length } from "@hvcr/physics-sim/vector";
import { seeded } from "@hvcr/schemas";
import { range } from "d3-array";
import { expect, test } from "vitest";
import { drawLayout } from "../src/layout/draw-layout.js";
import { LEVEL_PLANS } from "../src/levels.js";
import { luckyGuesses } from "../src/questions/guesses.js";
import { without } from "../src/questions/set-questions.js";
import { sceneOf } from "../src/scene-of.js";
import { idsOf, thingsOf } from "../src/things.js";
import { BLOWS, NUDGE, PUSH } from "../src/throws/effects.js";
import { meant } from "../src/throws/feints.js";
import { promises, targetOf } from "../src/throws/forecast.js";
import { DIRECT, shove, strike } from "../src/throws/tactics.js";
import { isPerched } from "../src/view/is-perched.js";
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

test("the forecast does not depend on how the platform's foot was rounded", () => {
  const forecasts = (lift) =>
    layouts.flatMap((layout, at) => {
      const platforms = layout.platforms.map(({ position: [x, y, z], ...rest }) => ({
        ...rest,
        position: [x, y, z + lift],
      }));
      const [tactic, random] = [strike(layout.blocks, BLOWS.tips, DIRECT, layout.height), seeded(`${at}`)];
      return range(10)
        .flatMap(() => tactic(random) ?? [])
        .map((shot) => promises("tips", shot, { ...layout, platforms }));
    });
  expect(forecasts(0.001)).toContain(true);
  expect(forecasts(0.001)).toEqual(forecasts(-0.001));
});

test("a nudge and a push at a wall differ in speed, and not in size or in where they start", () => {
  const [wall] = layouts.flatMap(({ builds }) => builds).find(({ kind }) => kind === "wall").blocks;
  const twins = range(20)
    .map((at) => [NUDGE, PUSH].map((blow) => shove(wall, blow)(seeded(`${at}`))))
    .filter((shots) => shots.every(Boolean));
  expect(twins.length).toBeGreaterThan(15);
  for (const [nudge, push] of twins) {
    expect(nudge.radius).toBe(push.radius);
    // A start falls on a frame, which moves it by up to 0.02 s of flight.
    expect(distance(nudge.position, push.position)).toBeLessThan(0.17);
    expect(length(push.velocity) - length(nudge.velocity)).toBeGreaterThan(1);
  }
});

test.each([
  [0.03, true],
  [0.15, false],
  [-1, false],
])("a ball that ends %d m inside the platform's edge is on a brink: %s", (inside, expected) => {
  const layout = { ...layouts[0], blocks: [], bearing: [] };
  const position = [0, inside - layout.platforms[0].size[1] / 2, layout.height + 0.2];
  const video = worldsOf(layout, [
    { radius: 0.2, position, velocity: [0, 0, 0], spin: [0, 0, 0], startsAt: 0 },
  ]).whole();
  expect(video.pose(0, video.lastFrame).position[2] > layout.height).toBe(inside > 0);
  expect(isPerched(video, 0)).toBe(expected);
});
