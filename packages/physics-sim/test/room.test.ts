import {
  clearAtLaunch,
  closestApproach,
  conditionHolds,
  loadSimulator,
  motionEvents,
  onCollisionCourse,
  simulate,
} from "@hvcr/physics-sim";
import { parseTrajectory, SHAPES } from "@hvcr/schemas";
import { describe, expect, it } from "vitest";
import { body, piece, room } from "./scenes.js";

const roll = await loadSimulator();
const G = 9.81;
const lying = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
const slope = Math.atan(1 / 4);
const ramp = piece("ramp", [0, 0], [4, 2, 1]);
const onRamp = (x) => [x + 0.25 * Math.sin(slope), 0, 0.5 - x / 4 + 0.25 * Math.cos(slope)];
const speedOf = (rollout, id, frame) => Math.hypot(...rollout.pose(id, frame).velocity);
const expectWithin = (share, value, expected) => expect(Math.abs(value / expected - 1)).toBeLessThan(share);

describe("against closed forms", () => {
  it.each(SHAPES)("a %s falls, bounces by its restitution, and comes to rest where it landed", (shape) => {
    const rollout = roll(room([body(shape, [0, 0, 2.25])], [], { restitution: 0.5 }));
    expectWithin(0.01, rollout.displacement(0, 15), (G * 0.6 ** 2) / 2);
    expectWithin(0.001, rollout.pose(0, 15).velocity[2], -G * 0.6);
    const peak = Math.max(...rollout.trajectory.poses.slice(17).map(([{ position }]) => position[2]));
    expectWithin(0.05, peak - 0.25, 0.5 ** 2 * 2);
    expect(rollout.pose(0, 124).position).toEqual([0, 0, 0.25].map((value) => expect.closeTo(value, 2)));
    expect(rollout.isMoving(0, 60)).toBe(false);
  });

  it.each([
    ["sphere", 5 / 7, 0],
    ["sphere", 5 / 7, 0.05],
    ["cylinder", 2 / 3, 0.05],
  ])("a %s rolls down a ramp (%#)", (shape, share, rollingFriction) => {
    const rollout = roll(room([body(shape, onRamp(-1.5), { orientation: lying })], [ramp], { rollingFriction }));
    expectWithin(
      0.03,
      speedOf(rollout, 0, 40),
      share * G * (Math.sin(slope) - rollingFriction * Math.cos(slope)) * 1.6,
    );
    expectWithin(0.02, rollout.pose(0, 40).spin[1] * 0.25, speedOf(rollout, 0, 40));
    expect(rollout.trajectory.sceneryContacts).toEqual([]);
    expect(conditionHolds({ kind: "topples", object: 0 }, rollout)).toBe(false);
  });

  it("a cube slides down a ramp only if friction lets it", () => {
    const cube = body("cube", onRamp(-1.5), { orientation: [0, Math.sin(slope / 2), 0, Math.cos(slope / 2)] });
    expect(roll(room([cube], [ramp])).displacement(0)).toBe(0);
    const sliding = roll(room([cube], [ramp], { floorFriction: 0.1 }));
    expectWithin(0.03, speedOf(sliding, 0, 25), G * (Math.sin(slope) - 0.1 * Math.cos(slope)));
  });

  it("a rolling ball and a sliding cube stop where friction says", () => {
    const ball = body("sphere", [0, 0], { velocity: [1, 0, 0], spin: [0, 4, 0] });
    const rollout = roll(
      room([ball, body("cube", [0, 3], { velocity: [3, 0, 0] })], [], { floorFriction: 0.4, friction: 0 }),
    );
    expectWithin(0.03, rollout.displacement(0), 1 / (2 * (5 / 7) * 0.05 * G));
    expectWithin(0.03, rollout.displacement(1), 9 / (2 * 0.4 * G));
    expect([0, 1].map((id) => rollout.isMoving(id, rollout.lastFrame))).toEqual([false, false]);
  });
});

it.each([0.3, 0.8])("nothing at rest stirs or collides, at a restitution of %f", (restitution) => {
  const objects = SHAPES.flatMap((shape, x) => [
    body(shape, [x, 0]),
    body(shape, [x, 1], { orientation: lying }),
    body(shape, [x, 3, 1.25]),
    ...[body("cube", [x, 5]), body(shape, [x, 5, 0.75])],
    ...[body("cylinder", [x, 6]), body(shape, [x, 6, 0.75])],
  ]);
  const { trajectory } = roll(room(objects, [piece("wall", [1, 3], [4, 1, 1])], { restitution }));
  for (const frame of trajectory.poses) expect(frame).toEqual(trajectory.poses[0]);
  expect([trajectory.collisions, trajectory.sceneryContacts]).toEqual([[], []]);
});

describe("a row of dominoes", () => {
  const tiles = [1, 2, 3, 4, 5, 6];
  const ball = body("sphere", [-1, 0], { size: [0.7, 0.7, 0.7], mass: 2, velocity: [3, 0, 0], spin: [0, 3 / 0.35, 0] });
  const scene = room([ball, ...tiles.map((id) => body("cube", [id * 0.7, 0], { size: [0.14, 0.5, 1] }))], [], {
    damping: 0.1,
  });
  const toppled = (rollout) => tiles.filter((object) => conditionHolds({ kind: "topples", object }, rollout));

  it("falls with one collision for each tile, comes to rest, and repeats bit for bit", async () => {
    const rollout = roll(scene);
    expect(toppled(rollout)).toEqual(tiles);
    const falls = motionEvents(rollout, []).filter(({ type }) => type === "topples");
    expect(falls.flatMap(({ objects }) => objects)).toEqual(tiles);
    expect(rollout.trajectory.collisions.map(({ objects }) => objects)).toEqual(tiles.map((id) => [id - 1, id]));
    expect(tiles.filter((id) => rollout.isMoving(id, 100))).toEqual([]);
    expect(parseTrajectory(JSON.parse(JSON.stringify(await simulate(scene))), "copy")).toStrictEqual(
      rollout.trajectory,
    );
  });

  it("stops at a gap, or at a pinned tile", () => {
    expect(toppled(roll(scene, { interventions: [3, 4].map((object) => ({ kind: "remove", object })) }))).toEqual([
      1, 2,
    ]);
    const pinned = roll(scene, { interventions: [{ kind: "pin", object: 3 }] });
    expect([3, 4].map((id) => pinned.displacement(id))).toEqual([0, 0]);
  });
});

describe("hold", () => {
  it("keeps a ball on a ramp", () => {
    const rollout = roll(room([body("sphere", onRamp(-1))], [ramp]), { interventions: [{ kind: "hold", object: 0 }] });
    expect(rollout.displacement(0)).toBe(0);
  });

  it("keeps a ball in the air while another passes close, and until one strikes it", () => {
    const thrown = (y) =>
      roll(room([body("sphere", [0, 0, 1]), body("sphere", [-1, y, 1.2], { velocity: [3, 0, 0] })]), {
        interventions: [{ kind: "hold", object: 0 }],
      });
    expect(thrown(0.52).displacement(0)).toBe(0);
    const struck = thrown(0);
    expect(struck.displacement(0, struck.collisions(0, 1)[0].frame - 1)).toBe(0);
    expect(struck.pose(0, 124).position[2]).toBeCloseTo(0.25, 3);
  });
});

describe("a collision course", () => {
  it("follows a ball over the edge of a shelf", () => {
    const ball = body("sphere", [-1, 0, 2.25], { velocity: [2, 0, 0], spin: [0, 8, 0] });
    const rollout = roll(
      room(
        [ball, body("cube", [1.3, 0]), body("cube", [1.3, 2]), body("cube", [-0.2, 0])],
        [piece("wall", [-1, 0, 1.9], [2, 1, 0.2])],
      ),
    );
    expect([1, 2, 3].map((id) => onCollisionCourse(rollout, 0, id, 0))).toEqual([true, false, false]);
    expect(rollout.collisions(0, 1)).toHaveLength(1);
    expect(closestApproach(rollout, 0, 2, 0)).toBeCloseTo(1.5, 1);
  });

  it("and clearance count height", () => {
    const above = (z) =>
      clearAtLaunch(0.5)(roll(room([body("cube", [0, 0]), body("cylinder", [0, 0, z])]), { until: () => true }));
    expect([above(1.3), above(1.2)?.filter]).toEqual([undefined, "clear at launch"]);
  });
});

it("a region senses a ball that falls into it, and not one that flies over", () => {
  const region = piece("region", [0, 0], [1, 1, 0.5]);
  const balls = [body("sphere", [0, 0, 1]), body("sphere", [-1, 0, 3], { velocity: [6, 0, 0] })];
  expect(roll(room(balls, [region])).trajectory.sceneryContacts).toEqual([{ object: 0, scenery: 100, frame: 8 }]);
});
