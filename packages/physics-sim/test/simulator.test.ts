import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { gap, loadSimulator, simulate, slide, slideRange, speedForRange } from "@hvcr/physics-sim";
import { distance, length } from "@hvcr/physics-sim/vector";
import { parseTrajectory, SHAPES } from "@hvcr/schemas";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { body, physics, room, sceneOf, table } from "./scenes.js";

const roll = await loadSimulator();
const headOn = sceneOf(["sphere", [-3, 0], [3, 0]], ["cube", [0, 0]]);

describe("a free slide", () => {
  it("follows the closed form to a centimetre, and ends in a real stop", () => {
    for (const speed of [0.2, 1, 2, 6]) {
      const start = { position: [0, 0], velocity: [0.6 * speed, 0.8 * speed] } as const;
      const rollout = roll(sceneOf(["cylinder", start.position, start.velocity]));
      for (const frame of [10, 50, 124]) {
        expect(distance(rollout.pose(0, frame).position, slide(start, frame / 25, physics).position)).toBeLessThan(
          0.012,
        );
      }
      expect(rollout.isMoving(0, 124)).toBe(speed === 6);
    }
  });

  it("can be run backwards, and solved for a range", () => {
    const launch = slide({ position: [0, 0], velocity: [0.3, 0] }, -2, physics);
    expect(distance(slide(launch, 2, physics).position, [0, 0])).toBeLessThan(1e-9);
    expect(slideRange(speedForRange(3, physics), physics)).toBeCloseTo(3, 9);
  });
});

describe("a collision", () => {
  it.each(SHAPES.flatMap((a) => SHAPES.map((b) => [a, b])))("of a %s and a %s has the stated restitution", (a, b) => {
    const rollout = roll(sceneOf([a, [-3, 0], [3, 0]], [b, [0, 0]]));
    expect(rollout.trajectory.collisions).toEqual([{ objects: [0, 1], frame: 26 }]);
    const free = slide({ position: [-3, 0], velocity: [3, 0] }, 26 / 25, physics).velocity[0];
    expect(rollout.pose(1, 26).velocity[0] / free).toBeCloseTo(0.9, 1);
    expect(Math.abs(rollout.pose(1, 26).velocity[1])).toBeLessThan(0.03);
  });

  it("is recorded exactly when the outlines meet", () => {
    const body = fc.tuple(fc.constantFrom(...SHAPES), fc.integer({ min: 0, max: 90 }));
    fc.assert(
      fc.property(body, body, fc.integer({ min: 0, max: 80 }), ([a, yawA], [b, yawB], centimetres) => {
        const scene = sceneOf([a, [-2, centimetres / 100], [3, 0], yawA / 57], [b, [0, 0], [0, 0], yawB / 57]);
        const [mover, other] = scene.objects;
        const gaps = Array.from({ length: 400 }, (_, i) =>
          gap({ ...mover, position: [i / 100 - 2, mover.position[1]] }, other, 0.25),
        );
        // Bullet rounds a cube's corners by its collision margin.
        fc.pre(Math.abs(Math.min(...gaps)) > 0.03);
        expect(roll(scene).collisions(0, 1).length > 0).toBe(Math.min(...gaps) < 0);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("simulate", () => {
  it("gives a valid trajectory that repeats bit for bit, whatever ran in between", async () => {
    const first = await simulate(headOn);
    await simulate(sceneOf(["cube", [0, 1], [1, -1], 1], ["cube", [1, 0]]));
    expect(JSON.parse(JSON.stringify(await simulate(headOn)))).toStrictEqual(parseTrajectory(first, "trajectory"));
    expect(first.poses).toHaveLength(125);
  });

  it("is not disturbed by a bystander", () => {
    const crowded = sceneOf(["sphere", [-3, 0], [3, 0]], ["cube", [0, 0]], ["cube", [0, 3], [1, 0]]);
    expect(roll(crowded).pose(1, 124)).toEqual(roll(headOn).pose(1, 124));
  });

  it("frees each world", () => {
    // Leaked worlds would exhaust the WebAssembly heap.
    const scene = room([body("cylinder", [0, 0])]);
    for (let i = 0; i < 3000; i++) expect(roll(scene, { until: () => true }).lastFrame).toBe(0);
  });

  it("gives the same bytes on another thread, which has run nothing else", async () => {
    const thrown = [body("cylinder", [-1, 0.1, 1], { velocity: [3, 0, 0] }), body("cube", [0, 0])];
    const spun = [body("sphere", [-1, 0.1], { velocity: [3, 0, 0] }), body("cube", [0, 0])];
    const scenes = [room(thrown), table(spun, [], { friction: 0.3 })];
    const worker = new Worker(
      `const { parentPort, workerData } = require("node:worker_threads");
       import("@hvcr/physics-sim").then(async ({ simulate }) =>
         parentPort.postMessage(JSON.stringify(await Promise.all(workerData.map((scene) => simulate(scene))))));`,
      { eval: true, workerData: scenes },
    );
    expect(await once(worker, "message")).toEqual([JSON.stringify(scenes.map((scene) => roll(scene).trajectory))]);
  }, 60_000);

  it("names a fault in the scene or an unknown object", async () => {
    await expect(simulate({ ...headOn, fps: 0 })).rejects.toThrow("scene: fps must be >= 1");
    await expect(
      simulate(headOn, { names: { ball: 0 }, interventions: [{ kind: "hold", object: "bal" }] }),
    ).rejects.toThrow('there is no object "bal"; the scene has ball, object 1');
  });
});

describe("interventions", () => {
  it("hold leaves an object at rest", () => {
    expect(roll(headOn, { interventions: [{ kind: "hold", object: 0 }] }).displacement(0)).toBe(0);
  });

  it("pin makes an object bounce others back", () => {
    const rollout = roll(headOn, { interventions: [{ kind: "pin", object: 1 }] });
    expect(rollout.displacement(1)).toBe(0);
    expect(rollout.pose(0, 30).velocity[0]).toBeLessThan(-1);
  });

  it("pin can wait for a collision", () => {
    const chase = sceneOf(["sphere", [-3, 0], [4, 0]], ["sphere", [-1, 0], [1, 0]]);
    const rollout = roll(chase, { interventions: [{ kind: "pin", object: 1, afterTouching: 0 }] });
    const { frame } = rollout.collisions(0, 1)[0];
    expect(rollout.displacement(1, frame)).toBeGreaterThan(0.3);
    expect(rollout.displacement(1)).toBe(rollout.displacement(1, frame));
  });

  it("pass-through affects that pair alone", () => {
    const line = sceneOf(["sphere", [-2, 0], [3, 0]], ["cube", [0, 0]], ["sphere", [1.5, 0]]);
    const { trajectory } = roll(line, { interventions: [{ kind: "pass-through", objects: [0, 1] }] });
    expect(trajectory.collisions.map(({ objects }) => objects)).toEqual([[0, 2]]);
  });

  it("launch wakes a scene that has come to rest", () => {
    const rollout = roll(sceneOf(["cube", [0, 0]]), {
      interventions: [{ kind: "launch", object: 0, velocity: [0, 1], frame: 40 }],
    });
    expect([rollout.displacement(0, 40), length(rollout.pose(0, 40).velocity)]).toEqual([0, 1]);
    expect(rollout.displacement(0)).toBeCloseTo(slideRange(1, physics), 1);
  });
});
