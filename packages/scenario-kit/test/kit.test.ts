import {
  acceptScene,
  booleanModel,
  checkScenario,
  collides,
  contactSheet,
  definePack,
  defineScenario,
  findScene,
  moves,
  movesToward,
  onlyCollisions,
  plotPaths,
  seeded,
} from "@hvcr/scenario-kit";
import { decode } from "fast-png";
import { expect, test } from "vitest";

const hit = defineScenario({
  id: "plain-hit",
  roles: ["striker", "target"],
  model: booleanModel({ context: { X: 1 }, equations: { Y: "X" }, effect: "Y == 1", mechanisms: ["Y <- X"] }),
  variables: { X: movesToward("striker", "target"), Y: moves("target") },
  stage(stage, random) {
    stage.rest("target", [0, 0]);
    stage.strike("striker", "target", { time: 1.5, push: random.between(0, 360), speed: 1.5 });
  },
  filters: [onlyCollisions(["striker", "target"])],
  plan: { necessary: ["X"] },
});

test("a staged strike arrives when and as fast as it was told to", async () => {
  for (const seed of ["a", "b", "c", "d"]) {
    const { worlds } = await findScene(hit, { random: seeded(seed) });
    const [{ frame }] = worlds[0].rollout.collisions("striker");
    expect(Math.abs(frame - 1.5 * 25)).toBeLessThanOrEqual(1.5);
    expect(Math.hypot(...worlds[0].rollout.pose("striker", frame - 1).velocity)).toBeCloseTo(1.5, 1);
  }
});

test("a model that is wrong about its physics fails, by world and variable", async () => {
  // It claims that the target would have moved anyway.
  const model = booleanModel({
    context: { X: 1 },
    equations: { Y: "X | !X" },
    effect: "Y == 1",
    mechanisms: ["Y <- X", "Y <- !X"],
  });
  const { faults, searches } = await checkScenario({ ...hit, model }, { maxAttempts: 15 });
  expect(faults.join()).toContain("in the world do(X=0), the model says Y=1 and the simulation gives Y=0");
  expect(searches[0].acceptanceRate).toBe(0);
  expect(plotPaths(searches[0].rejected.rollout, "<b>")).toMatch(/&lt;b&gt;[\s\S]*>striker</);
});

test("a scene on a knife edge is rejected", async () => {
  const scene = await findScene(hit, { random: seeded("a") });
  const reach = scene.worlds[0].rollout.displacement("target");
  const passing = (metres: number) => {
    const Y = moves("target", { happens: (rollout) => rollout.displacement("target") > metres });
    return acceptScene({ ...hit, variables: { ...hit.variables, Y } }, scene, scene.camera);
  };
  expect(await passing(reach - 0.01)).toMatchObject({
    reason: "in the factual world, Y changes when striker is launched 2% slower",
  });
  expect(await passing(reach - 0.5)).toHaveProperty("trajectory");
});

test("two variables in the same words are a fault", async () => {
  const model = booleanModel({
    context: { X: 1 },
    equations: { Z: "X", Y: "Z" },
    effect: "Y == 1",
    mechanisms: ["Z <- X", "Y <- Z"],
  });
  const Z = collides("striker", "target", { phrase: hit.variables.X.phrase });
  const { faults } = await checkScenario({
    ...hit,
    model,
    variables: { ...hit.variables, Z },
    plan: { responsibility: ["X", "Z"] },
  });
  expect(faults).toEqual([expect.stringContaining("is asked twice")]);
});

test("a contact sheet has a row for each scene", async () => {
  const { trajectory } = await findScene(hit, { random: seeded("a") });
  const { width, height, data } = decode(contactSheet([trajectory, trajectory]));
  const row = (y: number) => Buffer.from(data.subarray(4 * width * y, 4 * width * (y + 1)));
  expect([width, height]).toEqual([1616, 364]);
  expect([row(90).equals(row(274)), row(90).equals(row(182)), row(182).every((value) => value === 255)]).toEqual([
    true,
    false,
    true,
  ]);
});

test("faults in a declaration are named", () => {
  expect(() => defineScenario({ ...hit, id: "Plain Hit" })).toThrow(/lower-case/);
  expect(() => definePack({ name: "p", scenarios: [hit, hit] })).toThrow(
    'pack "p" has two scenarios with the id "plain-hit"',
  );
});
