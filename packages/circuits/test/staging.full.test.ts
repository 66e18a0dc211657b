import { circuitScenario, drawFamily, TEXTBOOK_DIAGRAMS, wiringsOf } from "@hvcr/circuits";
import { loadSimulator } from "@hvcr/physics-sim";
import {
  checkScenario,
  describeScene,
  findScene,
  findScenes,
  happensIn,
  ModelAnswers,
  SearchError,
  seeded,
} from "@hvcr/scenario-kit";
import fc from "fast-check";
import { expect, test } from "vitest";

const wirings = [1, 2, 3]
  .flatMap((level) => ["tree", "tie", "fork"].flatMap((kind) => wiringsOf(level, kind)))
  .filter(({ omitted }) => !omitted);

async function familyOf(wiring, seed: number) {
  for (let draw = 0; ; draw++) {
    const random = seeded(`${seed}/${draw}`);
    try {
      return await findScenes(drawFamily(wiring, 0, draw, random), { random, maxAttempts: 4 });
    } catch (error) {
      if (!(error instanceof SearchError) || draw === 50) throw error;
    }
  }
}

test("for random diagrams, the physics agrees with the compiled model whichever movers are held, asked about or not", async () => {
  const simulator = await loadSimulator();
  let imaginings = 0;
  const property = fc.asyncProperty(fc.constantFrom(...wirings), fc.nat(), async (wiring, seed) => {
    for (const accepted of (await familyOf(wiring, seed)).scenes) {
      const { scenario, scene, roles, worlds } = accepted;
      const model = new ModelAnswers(scenario.model);
      for (const { intervention, values } of worlds) expect(values.Y).toBe(model.world(intervention).Y);
      const roots = Object.keys(scenario.model.context);
      for (let bits = 0; bits < 2 ** roots.length; bits++) {
        const held = roots.filter((_, at) => bits & (1 << at));
        const interventions = held.flatMap((root) => scenario.variables[root].prevent);
        const rollout = simulator(scene, { interventions, names: roles });
        const predicted = model.world(Object.fromEntries(held.map((root) => [root, 0])));
        for (const [variable, value] of Object.entries(predicted))
          expect(Number(happensIn(scenario.variables[variable], rollout)), `${wiring.id} ${held} ${variable}`).toBe(
            value,
          );
      }
      // An answer comes from the physics, so the diagram is a second opinion on it.
      for (const { query, options, answer } of describeScene(accepted, seeded("1")).questions) {
        if (query.type !== "counterfactual_reasoning") continue;
        const imagined = model.world(Object.fromEntries(query.events.map((e) => [e.variable, Number(e.happens)])));
        const occurs = imagined[query.outcome.variable] === Number(query.outcome.happens);
        expect(options["AB".indexOf(answer[0])]).toBe(occurs ? "Yes" : "No");
        imaginings++;
      }
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 30, endOnFailure: true });
  expect(imaginings).toBeGreaterThan(30);
});

test.each(Object.keys(TEXTBOOK_DIAGRAMS))("the diagram of %s is staged, and loses no question", async (name) => {
  const scene = await findScene(circuitScenario({ id: "a", diagram: TEXTBOOK_DIAGRAMS[name] }), {
    random: seeded(name),
  });
  expect(scene.dropped.filter(({ isFault }) => isFault)).toEqual([]);
  expect(new Set(scene.questions.map(({ query }) => query.type)).size).toBeGreaterThanOrEqual(6);
});

test.each([
  ["one launch that sets off two paths", { a: {}, b: {}, c: { blocks: "b" }, d: { starts: ["a", "c"] } }, undefined],
  ["a backup that falls short", { a: {}, b: {} }, { b: "short" }],
  ["a blocker that comes late", { a: {}, b: { blocks: "a" }, c: { blocks: "b" } }, { b: "late" }],
])("a pack's own diagram with %s passes the check", async (_, paths, nearMiss) => {
  expect((await checkScenario(circuitScenario({ id: "own", diagram: { paths }, nearMiss }))).faults).toEqual([]);
});

test("a diagram of six paths is checked in the settings that it has colours for", async () => {
  const paths = { a: {}, b: {}, c: { blocks: "a" }, d: { blocks: "c" }, e: { starts: "b" }, f: { blocks: "b" } };
  expect(await checkScenario(circuitScenario({ id: "six", diagram: { paths } }))).toMatchObject({
    faults: [],
    unfitSettings: ["two-static", "two-moving"],
  });
});
