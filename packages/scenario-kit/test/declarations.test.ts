import {
  booleanModel,
  checkScenario,
  collides,
  definePack,
  defineScenario,
  describeScene,
  findScene,
  moves,
  plotPaths,
  seeded,
} from "@hvcr/scenario-kit";
import { expect, test } from "vitest";
import { plainHit } from "./plain-hit.js";

const random = seeded("declared");
const withX = (X) => ({ variables: { ...plainHit.variables, X } });
const nearMiss = { model: plainHit.model, stage: plainHit.stage, filters: [] };

test.for([
  [{ evidense: [] }, 'scenario "plain-hit": unknown key "evidense"; did you mean "evidence"?'],
  [{ plan: { counterfactuals: ["!X"] } }, 'plan: unknown key "counterfactuals"; did you mean "counterfactual"?'],
  [{ plan: { individualEffect: [{ force: "!X", agnet: "target" }] } }, 'did you mean "agent"?'],
  [{ contrasts: [{ id: "a", nearMiss: { ...nearMiss, evidense: [] } }] }, "contrasts[0].nearMiss: unknown key"],
  [{ contrasts: [{ id: "a", nearmiss: nearMiss }] }, 'did you mean "nearMiss"?'],
  [withX(moves("striker", { prevents: [] })), 'variables.X: unknown key "prevents"; did you mean "prevent"?'],
  [withX(moves("striker", { prevent: [{ kind: "holds", object: "striker" }] })), 'did you mean "hold"?'],
  [withX(moves("striker", { prevent: [{ kind: "speed", object: "striker", facter: 0 }] })), 'mean "factor"?'],
  [withX(moves("striker", { happens: { kind: "not", of: { kind: "move", object: "striker" } } })), 'mean "moves"?'],
  [withX(moves("striker", { phrase: { subject: "striker", dos: "move" } })), 'did you mean "does"?'],
  [{ objects: { stricker: {} } }, 'unknown role "stricker"; did you mean "striker"?'],
  [{ objects: { striker: { colour: "red" } } }, 'did you mean "color"?'],
  [{ objects: { striker: { color: "grey" } } }, 'did you mean "gray"?'],
  [{ scene: { second: 4 } }, 'did you mean "seconds"?'],
  [{ templates: { necesary: () => "?" } }, 'did you mean "necessary"?'],
  [{ world: "rooms" }, 'did you mean "room"?'],
  [{ camera: { position: [0, -9, 9] } }, 'needs all of "position", "target" and "fov"'],
  [{ sweep: { speed: 2 } }, "sweep.speed must be a list of numbers"],
  [{ objects: { striker: { shape: ["cube", "spere"] } } }, 'objects.striker: unknown shape "spere"; did you mean'],
  [{ objects: { striker: { mass: "2" } } }, "objects.striker.mass must be a number"],
  [{ objects: { striker: { name: "the {colour} puck" } } }, 'unknown attribute "colour"'],
  [{ scenery: { gate: {} } }, 'scenery.gate has no "name"'],
  [{ plan: undefined }, 'scenario "plain-hit" has no "plan"'],
  [{ plan: { necessary: "X" } }, "plan.necessary must be a list"],
  [{ stage: {} }, "stage must be a function"],
  [withX(moves("striker", { prevent: { kind: "hold", object: "striker" } })), "in square brackets"],
  [withX(moves("striker", { prevent: [{ kind: "speed", object: "striker" }] })), 'prevent[0] has no "factor"'],
  [{ world: "room", scene: { damping: 0.1 } }, 'scene in the room world: unknown key "damping"'],
  [
    { world: "room", stagings: { X: [{ kind: "aim", object: "striker", at: "target", seconds: 1 }] } },
    'stagings["X"] has an "aim"',
  ],
])("slip %$ is refused", ([change, message]) => {
  expect(() => defineScenario({ ...plainHit, ...change })).toThrow(message);
});

test("a pack may have an id once in each world", () => {
  expect(definePack({ name: "p", scenarios: [plainHit, { ...plainHit, world: "room" }] }).scenarios).toHaveLength(2);
  expect(() => definePack({ name: "p", scenarios: [plainHit], extra: [] })).toThrow('did you mean "extras"?');
});

test("a role keeps what is fixed about it, and a strike allows for size and mass", async () => {
  const target = {
    shape: "cube",
    color: "red",
    material: "metal",
    size: [1, 1, 0.4],
    mass: 3,
    name: "the {color} crate",
  };
  const stage = (stage) => {
    stage.rest("target", [0, 0]);
    stage.strike("striker", "target", { time: 1.5, push: 0, imparts: 1 });
  };
  const scene = await findScene({ ...plainHit, objects: { target }, stage }, { random, setting: "two-moving" });
  const { rollout } = scene.worlds[0];
  const [{ frame }] = rollout.collisions("target");
  expect(rollout.object("target")).toMatchObject({ ...target, name: "the red crate" });
  expect(scene.scene.objects.filter(({ color }) => color === "red")).toHaveLength(1);
  expect(Math.abs(frame - 1.5 * 25)).toBeLessThanOrEqual(1.5);
  expect(rollout.pose("target", frame).velocity[0]).toBeCloseTo(1, 1);
  expect(describeScene(scene, random).questions[0].question).toContain("the red crate");
});

test("a question can name a wall that is hit", async () => {
  const scene = await findScene(
    defineScenario({
      ...plainHit,
      scenery: { wall: { name: "the wall" } },
      variables: { X: moves("striker"), Y: collides("target", "wall") },
      stage(stage, random) {
        plainHit.stage(stage, random);
        stage.wall({ role: "wall", from: [2.2, -1], to: [2.2, 1] });
      },
      filters: [],
    }),
    { random, setting: "one-moving" },
  );
  expect(describeScene(scene, random).questions[0].question).toContain("with the wall");
});

test.for([
  [{ objects: { target: { size: 0.001 } } }, /^target \(the .*\) measures 0.001/],
  [{ objects: { target: { mass: 5000 } } }, /^target .* 100 times as heavy as striker/],
  [{ stage: (stage) => ["target", "striker"].forEach((role) => void stage.rest(role, [0, 0])) }, /overlaps/],
  [{ objects: { target: { name: "the puck" }, striker: { name: "the puck" } } }, /^two things are both called/],
  [{ stage: (stage) => stage.strike("striker", "target", { time: 1, push: 0, sped: 1 }) }, /mean "speed"/],
])("bad input gets one message, case %$", async ([change, message]) => {
  const error = await findScene({ ...plainHit, ...change }, { random, maxAttempts: 3 }).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("\n");
});

test("the world that failed is the one that is reported", async () => {
  const model = { ...plainHit.model, equations: { Y: "X | !X" }, mechanisms: undefined };
  const { rejected } = await checkScenario({ ...plainHit, model }, { maxAttempts: 2 });
  expect(rejected.title).toBe("Striker starts at rest");
  expect(rejected.rollout.trajectory.collisions).toEqual([]);
});

test("so is the unsteady world of a scene that was passed over", async () => {
  // Only the individual effect speaks of a world without the striker, and there the outcome hangs on a jitter.
  const wobbles = (rollout) => rollout.isRemoved("striker") && rollout.pose("witness", 0).velocity[0] > 1.01;
  const { searches, rejected } = await checkScenario({
    ...plainHit,
    roles: ["striker", "target", "witness", "bystander"],
    model: booleanModel({ context: { X: 1, W: 1 }, equations: { Y: "X" }, effect: "Y == 1", mechanisms: ["Y <- X"] }),
    variables: {
      X: moves("striker"),
      W: moves("bystander"),
      Y: moves("target", { happens: (rollout) => rollout.displacement("target") > 0.1 || wobbles(rollout) }),
    },
    stage(stage, random) {
      plainHit.stage(stage, random);
      stage.reach("witness", [-1, 2], { time: 0, heading: 0, speed: 1 });
      stage.reach("bystander", [-1, -2], { time: 0, heading: 0, speed: 1 });
    },
    plan: { individualEffect: [{ force: "!W", agent: "striker" }] },
  });
  expect(searches[0].dropped).toHaveLength(1);
  expect(rejected.reason).toContain("Y changes when witness is launched 2% faster");
  expect(rejected.rollout.isRemoved("striker")).toBe(true);
  expect(rejected.rollout.pose("witness", 0).velocity[0]).toBeCloseTo(1.02);
  expect(plotPaths(rejected.rollout, rejected.title)).toContain("striker is taken away");
});

test.each([
  [{ contrasts: [{ swap: ["striker", "target"] }] }, 'contrasts[0] has no "id"'],
  [{ contrasts: [{ id: "standard", swap: ["striker", "target"] }] }, 'no contrast can have the id "standard"'],
  [{ scene: { restitution: 1.2 } }, "scene.restitution must be from 0 to 1"],
  [{ scene: { damping: 35 } }, "scene.damping must be at least 0 and less than 1"],
  [{ published: { plan: {}, scene: { dampng: 0.1 } } }, 'did you mean "damping"'],
])("%j is refused before it can reach a dataset", (fields, message) => {
  expect(() => defineScenario({ ...plainHit, ...fields })).toThrow(message);
});

test("a search refuses a setting that does not exist", () =>
  expect(findScene(plainHit, { random: seeded("1"), setting: "one-mover" })).rejects.toThrow('"one-moving"'));

test.for([
  ["table", (stage) => stage.strike("striker", "target", { time: 1, push: 0 }), 'strike needs a number for "speed"'],
  ["table", (stage) => stage.strike("striker", "target", { time: 1, speed: 1 }), 'strike needs a number for "push"'],
  ["table", (stage) => stage.reach("striker", [1, 1], { time: 1, speed: 1 }), 'reach needs a number for "heading"'],
  ["table", (stage) => stage.rest("striker", 2, 0), "stage.rest: the second argument must be a point"],
  ["table", (stage) => stage.wall({ from: [1, 1] }), 'stage.wall: "to" must be a point'],
  ["table", (stage) => stage.rest("stricker", [2, 0]), 'placed "striker"; so far it has placed "target", "stricker"'],
  ["room", (stage) => stage.roll("striker", [1, 1], { time: 1, heading: 0 }), 'roll needs a number for "speed"'],
  ["room", (stage) => stage.dominoes({ to: [2, 2], count: 2 }), 'dominoes needs a number for "heading"'],
])("slip %$ in a staging is named", async ([world, slip, message]) => {
  const stage = (stage) => {
    stage.rest("target", [0, 0]);
    slip(stage);
  };
  await expect(findScene({ ...plainHit, world, stage }, { random })).rejects.toThrow(message);
});
