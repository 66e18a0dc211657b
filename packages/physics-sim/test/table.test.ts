import { readFileSync } from "node:fs";
import {
  closestApproach,
  conditionHolds,
  headingNoise,
  loadSimulator,
  onCollisionCourse,
  simulate,
  slide,
  slideRange,
  speedForRange,
} from "@hvcr/physics-sim";
import { headingOf, length } from "@hvcr/physics-sim/vector";
import { parseTrajectory, SHAPES, seeded } from "@hvcr/schemas";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { body, piece, table } from "./scenes.js";

const roll = await loadSimulator();
const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));

describe("against closed forms", () => {
  it.each(SHAPES)("a %s bounces off a wall at the angle and speed at which it came", (shape) => {
    const rollout = roll(table([body(shape, [0, 0], { velocity: [3, 1, 0] })], [piece("wall", [3, 0], [0.2, 20, 1])]));
    expect(rollout.pose(0, 124).velocity).toEqual(near([-3, 1, 0]));
    // Its centre turns back at x = 2.65.
    expect(rollout.pose(0, 50).position).toEqual(near([2 * 2.65 - 6, 2, 0.25], 1));
    expect(rollout.trajectory.sceneryContacts).toEqual([{ object: 0, scenery: 100, frame: 23 }]);
  });

  it("an off-centre hit turns a cube", () => {
    const [speed, arm, restitution, inertia] = [2, 0.15, 0.8, 0.5 ** 2 / 6];
    const scene = table([body("sphere", [-2, arm], { velocity: [speed, 0, 0] }), body("cube", [0, 0])], [], {
      restitution,
    });
    const impulse = ((1 + restitution) * speed) / (2 + arm ** 2 / inertia);
    const rollout = roll(scene);
    expect(rollout.pose(1, 20).velocity).toEqual(near([impulse, 0, 0]));
    expect(rollout.pose(1, 20).spin).toEqual(near([0, 0, (-impulse * arm) / inertia], 1));
    expect(rollout.footprint(1, 25).yaw - rollout.footprint(1, 20).yaw).toBeCloseTo(
      (-0.2 * impulse * arm) / inertia,
      2,
    );
    expect(roll({ ...scene, physics: { ...scene.physics, spins: false } }).pose(1, 124).orientation).toEqual([
      0, 0, 0, 1,
    ]);
  });

  it("a small light ball and a large heavy one share their momentum", () => {
    const rollout = roll(
      table([
        body("sphere", [-2, 0], { velocity: [2, 0, 0], size: [0.2, 0.2, 0.2] }),
        body("sphere", [0, 0], { mass: 3, size: [1, 1, 1] }),
      ]),
    );
    expect([0, 1].map((id) => rollout.pose(id, 124).velocity)).toEqual([near([-1, 0, 0]), near([1, 0, 0])]);
    expect(rollout.collisions(0, 1)[0].frame).toBe(18);
  });

  it("friction with a wall turns a glancing ball until it rolls", () => {
    const ball = body("sphere", [0, 0], { velocity: [2, 1, 0] });
    const { velocity, spin } = roll(table([ball], [piece("wall", [2, 0], [0.2, 20, 1])], { floorFriction: 0.5 })).pose(
      0,
      124,
    );
    expect([velocity[1], spin[2] * 0.25]).toEqual(near([5 / 7, -5 / 7], 1));
  });

  it("friction between objects sets both turning", () => {
    const pair = [body("cylinder", [-2, 0.3], { velocity: [2, 0, 0] }), body("cylinder", [0, 0])];
    const spins = (friction) => [0, 1].map((id) => roll(table(pair, [], { friction })).pose(id, 124).spin?.[2] ?? 0);
    expect(spins(0)).toEqual([0, 0]);
    // Discs that stop slipping lose a third of the 1.2 m/s between their rims to each one's spin.
    expect(spins(0.5)).toEqual(near([-1.6, -1.6], 1));
  });

  it("spin dies away, and until then a cube is moving", () => {
    const rollout = roll(table([body("cube", [0, 0], { spin: [0, 0, 4] })], [], { damping: 0.35 }));
    expect(rollout.pose(0, 25).spin[2]).toBeCloseTo(4 * 0.65, 2);
    expect([rollout.isMoving(0, 25), rollout.isMoving(0, 124)]).toEqual([true, false]);
  });

  it("slides can be solved at any damping", () => {
    for (const damping of [0.001, 0.1, 0.9]) {
      for (const metres of [0.001, 0.05, 3])
        expect(slideRange(speedForRange(metres, { damping }), { damping })).toBeCloseTo(metres, 6);
    }
    expect(slide({ position: [0, 0], velocity: [1, 2] }, 3, { damping: 0 }).position).toEqual([3, 6]);
    expect(slideRange(1, { damping: 0 })).toBe(Number.POSITIVE_INFINITY);
    expect(() => speedForRange(3, { damping: 0 })).toThrow("with no damping");
  });
});

describe("the fast path", () => {
  it("gives a stored scene of format 1 its stored trajectory", async () => {
    const stored = (folder) =>
      JSON.parse(
        readFileSync(
          new URL(`../../../test/fixtures/format-1/dataset/${folder}/1ead89a3d84e8b39.json`, import.meta.url),
          "utf8",
        ),
      );
    const { camera, ...expected } = parseTrajectory(stored("trajectories"), "trajectory");
    expect(await simulate(stored("items").scene)).toEqual(expected);
  });

  it("lets no bystander change a bit of a collision, even a tie", () => {
    const tie = [
      body("sphere", [-2, 0.1], { velocity: [2, 0, 0] }),
      body("cube", [0.05, -2], { velocity: [0, 2, 0] }),
      body("cube", [0, 0]),
    ];
    const laws = { damping: 0.1, friction: 0.3, restitution: 0.8 };
    const alone = roll(table(tie, [], laws)).trajectory.poses;
    const coordinate = fc.integer({ min: -30, max: 30 }).map((tenths) => tenths / 10);
    fc.assert(
      fc.property(fc.tuple(coordinate, coordinate), fc.tuple(coordinate, coordinate), (position, velocity) => {
        fc.pre(
          tie.every((other) => Math.hypot(other.position[0] - position[0], other.position[1] - position[1]) > 0.8),
        );
        const crowded = roll(table([body("sphere", position, { velocity: [...velocity, 0] }), ...tie], [], laws));
        fc.pre(crowded.collisions(0).length === 0);
        expect(crowded.trajectory.poses.map((frame) => frame.slice(1))).toEqual(alone);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it("misses no collision with a thin wall, however fast or far the ball", () => {
    for (const [start, speed] of [
      [-3, 1],
      [-30, 20],
      [-200, 60],
    ]) {
      const ball = body("sphere", [start, 0], { velocity: [speed, 0, 0] });
      expect(roll(table([ball], [piece("wall", [0, 0], [0.02, 2, 1])])).pose(0, 124).velocity).toEqual(
        near([-speed, 0, 0]),
      );
    }
  });
});

describe("a gate with a brick before it", () => {
  const names = { ball: 0, far: 1, brick: 100, gate: 101 };
  const scene = table(
    [body("sphere", [4, 0], { velocity: [-2, 0, 0] }), body("cube", [-3, 0])],
    [piece("wall", [2, 0], [0.3, 1, 0.5]), piece("gate", [0, 0], [0.001, 2, 0.001])],
  );
  const enters = { kind: "enters", object: "ball", other: "gate" } as const;
  const world = (...interventions) => roll(scene, { names, interventions });
  const noBrick = { kind: "remove", object: "brick" };

  it("is entered only without the brick", () => {
    expect([conditionHolds(enters, world()), conditionHolds(enters, world(noBrick))]).toEqual([false, true]);
    expect(world(noBrick).trajectory.scenery.map(({ id }) => id)).toEqual([101]);
    expect(conditionHolds(enters, world({ kind: "pass-through", objects: ["ball", "brick"] }))).toBe(true);
    expect(conditionHolds(enters, world(noBrick, { kind: "speed", object: "ball", factor: 0.3 }))).toBe(false);
  });

  it("knows that the brick is in the way", () => {
    for (const other of ["gate", "far"]) {
      expect([world(), world(noBrick)].map((rollout) => onCollisionCourse(rollout, "ball", other, 0))).toEqual([
        false,
        true,
      ]);
    }
    expect(conditionHolds({ kind: "moves-toward", object: "ball", other: "brick" }, world())).toBe(true);
    expect(closestApproach(world(), "ball", "gate", 0) / 2.4).toBeCloseTo(1.05, 1);
    expect(roll(scene, { until: ({ lastFrame }) => lastFrame === 5 }).trajectory.poses).toHaveLength(6);
  });

  it("answers each kind of condition", () => {
    const hits = (other, after?) => ({ kind: "collides", object: "ball", other, after }) as const;
    const open = world(noBrick);
    expect([hits("brick"), hits("far")].map((one) => conditionHolds(one, world()))).toEqual([true, false]);
    expect([hits("far", "gate"), hits("far", "brick")].map((one) => conditionHolds(one, open))).toEqual([true, false]);
    const moves = { kind: "moves", object: "far" } as const;
    expect(
      conditionHolds({ kind: "all", of: [moves, { kind: "moves-toward", object: "ball", other: "far" }] }, open),
    ).toBe(true);
    expect(conditionHolds({ kind: "all", of: [moves, { kind: "not", of: enters }] }, open)).toBe(false);
    expect(() => conditionHolds(hits("gate"), open)).toThrow('nothing collides with gate; use "enters"');
  });

  it("leaves a removed object where it was, touching nothing", () => {
    const rollout = world(noBrick, { kind: "remove", object: "far" });
    expect(rollout.trajectory.objects[1].removed).toBe(true);
    expect([
      rollout.displacement("far"),
      rollout.collisions("ball"),
      onCollisionCourse(rollout, "ball", "far", 0),
    ]).toEqual([0, [], false]);
  });
});

it("heading noise is a random walk from the given moment, at an unchanged speed", () => {
  const scene = table([0, 50].map((y) => body("sphere", [0, y], { velocity: [1, 0, 0] })));
  const noisy = (seed) => roll(scene, { perturb: headingNoise({ degrees: 2, from: [[0, 1]], random: seeded(seed) }) });
  const rollouts = Array.from({ length: 150 }, (_, seed) => noisy(`${seed}`));
  const [first] = rollouts;
  expect(noisy("0").trajectory).toEqual(first.trajectory);
  expect([first.pose(0, 25).velocity, first.pose(1, 124).velocity]).toEqual([
    [1, 0, 0],
    [1, 0, 0],
  ]);
  expect(length(first.pose(0, 124).velocity)).toBeCloseTo(1, 3);
  // A hundred turns of 2° spread the heading by 20°.
  const spread = Math.hypot(...rollouts.map((rollout) => headingOf(rollout.pose(0, 75).velocity))) / Math.sqrt(150);
  expect(Math.abs(spread - 20)).toBeLessThan(3);
});
