import { seeded } from "@hvcr/schemas";
import {
  loadEngines,
  nameStructure,
  PHYSICS,
  STRUCTURES,
  structureAt,
  thingsOf,
  UNCERTAINTY,
  Worlds,
  withUncertainty,
} from "@hvcr/stacks";
import { deviation, range } from "d3-array";
import { expect, test } from "vitest";

const engines = await loadEngines();
const still = { orientation: [0, 0, 0, 1], velocity: [0, 0, 0], spin: [0, 0, 0] };

/** A ball that is at a point at a time, near the top of its arc, with a level velocity. */
function ball(color, [x, y, z], [vx, vy], time) {
  const seconds = Math.sqrt((2 * (z - 0.22)) / 9.81);
  const start = { position: [x - vx * seconds, y - vy * seconds, 0.22], startsAt: time - seconds };
  return {
    ...still,
    color,
    material: "metal",
    shape: "sphere",
    size: [0.44, 0.44, 0.44],
    mass: 4,
    ...start,
    velocity: [vx, vy, 9.81 * seconds],
  };
}

/** One block on a narrow stand, 1.7 m high, and some balls. */
function worldsOf(balls, { size = [0.44, 0.44, 0.44], mass = 1.7 } = {}) {
  const block = {
    ...still,
    color: "green",
    material: "rubber",
    shape: "cube",
    size,
    mass,
    position: [0, 0, 1.7 + size[2] / 2],
  };
  const stand = {
    id: 9,
    kind: "wall",
    size: [size[0] + 0.1, 0.55, 1.7],
    position: [0, 0, 0.85],
    orientation: [0, 0, 0, 1],
  };
  const objects = [block, ...balls].map((object, id) => ({ id, ...object }));
  const scene: any = {
    formatVersion: 3,
    world: "room",
    fps: 25,
    frameCount: 100,
    physics: PHYSICS,
    objects,
    scenery: [stand],
  };
  return new Worlds(scene, { engines, noise: seeded("1"), bearing: [] });
}

const striker = ball("red", [0, 0, 2.05], [0, -4], 1.4);
const backup = (time) => ball("blue", [0, 0, 2.05], [-3.5, -2], time);
// These are where the one before them is, a quarter and half a second before it would have struck.
const blocker = ball("blue", [-0.31, 0.69, 1.74], [4, 0], 1.15);
const guard = ball("cyan", [-1.55, 0.38, 1.43], [0, 4], 0.9);
const shoves = [-0.33, 0.33].map((x, at) => ball(["red", "blue"][at], [x, 0, 2.1], [0, -3], 1));

test.each([
  ["single-cause", worldsOf([striker, ball("blue", [2, 0, 2], [0, -4], 1.4)]), [[1]]],
  ["overdetermination", worldsOf([striker, backup(1.4)]), [[1, 2]]],
  ["preemption", worldsOf([striker, backup(2.1)]), [[1]]],
  ["joint-causes", worldsOf(shoves, { size: [1.2, 0.42, 0.7], mass: 8 }), [[1], [2]]],
  ["prevention", worldsOf([striker, blocker]), [[2]]],
  ["double-prevention", worldsOf([striker, blocker, guard]), [[1], [3]]],
])("%s is named from what happens, with its actual causes", (name, worlds, causes) => {
  expect(nameStructure(worlds, 0)).toMatchObject({ name, causes });
});

test("a block that no ball bears on has no structure", () => {
  expect(nameStructure(worldsOf([ball("blue", [2, 0, 2], [0, -4], 1)]), 0)).toBeUndefined();
});

test("a square blow is steady, and a graze is not", () => {
  const marginAt = (x) =>
    worldsOf([ball("red", [x, 0, 2], [0, -4], 1)]).margin([{ removed: 0, blocks: thingsOf([0]) }]);
  expect([0, 0.4, 0.8].map(marginAt)).toEqual([1, 0, 1]);
});

test("a viewer's uncertainty moves a ball's path on three axes, and a block on two", () => {
  const { scene } = worldsOf([striker]);
  const replays = range(300).map((at) => withUncertainty(scene, seeded(`${at}`)));
  const spread = (read) => deviation(replays, read) as number;
  const axes = (id) => [0, 1, 2].map((axis) => spread(({ objects }) => objects[id].position[axis]));
  const { ballPath, blockPlace } = UNCERTAINTY;
  expect([...axes(0), ...axes(1)]).toEqual(
    [blockPlace, blockPlace, 0, ballPath, ballPath, ballPath].map((sd) => expect.closeTo(sd, 2)),
  );
  expect(spread(({ physics }) => physics.friction / PHYSICS.friction)).toBeCloseTo(0.1, 1);
});

test("structures take turns, and the first level has three of them", () => {
  const turn = (level) => new Set(range(11).map((index) => structureAt(level, index)));
  expect(turn(3)).toEqual(new Set(STRUCTURES));
  expect(turn(1)).toEqual(new Set(["single-cause", "preemption", "prevention"]));
});
