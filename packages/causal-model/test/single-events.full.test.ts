import { actualCauses, checkCause, parseModel } from "@hvcr/causal-model";
import { expect, test } from "vitest";
import { only, settings, subsets } from "./exhaustive.js";
import * as direct from "./exhaustive-single.js";
import { booleanModels, forAll, type RandomModel, randomModels, votes } from "./random-models.js";

function expectCauses(random: RandomModel, fields: object, options: any, isCause: (name: string) => boolean) {
  const model = parseModel({ ...random.document(), ...fields });
  const expected = random.names.filter(isCause);
  const label = JSON.stringify(fields);
  expect(actualCauses(model, options).flatMap(Object.keys), label).toEqual(expected);
  const accepted = random.names.filter((name) => checkCause(model, only(random.solve({}), [name]), options).isCause);
  expect(accepted, label).toEqual(expected);
}

const inner = (random: RandomModel) => Object.keys(random.parents).filter((name) => random.parents[name].length > 0);
const literal = (event: [string, number]) => event.join(" == ");

test.each([
  ["ness", direct.ness],
  ["bv", (random) => direct.bv(random, Object.fromEntries(Object.keys(random.domains).map((name) => [name, 0])))],
  ["bochman", (random) => direct.bochman(random, direct.primeRules(random))],
  ["cness", direct.cness],
])("%s is its definition", (definition, reference) => {
  const check = (random) => expectCauses(random, {}, { definition }, reference(random));
  forAll(randomModels, 60, check);
  forAll(votes(3), 5, check);
});

test.each(["hitchcock", "hitchcock-active"])("%s is its definition", (definition) => {
  const check = (random) =>
    expectCauses(random, {}, { definition }, direct.hitchcock(random, definition === "hitchcock"));
  forAll(randomModels, 60, check);
  forAll(votes(3), 3, check);
});

test("bv is its definition, under random timings", () => {
  forAll(randomModels, 60, (random, pick) => {
    const actual = random.solve({});
    const timing = {};
    for (const [name, parents] of Object.entries(random.parents)) {
      const settled = parents.length > 0 ? direct.settledAt(random, name, actual, timing) : pick(2);
      timing[name] = settled + +(actual[name] !== 0 && settled < 2 && pick(3) === 0);
    }
    expectCauses(random, { timing }, { definition: "bv" }, direct.bv(random, timing));
  });
});

test("dbv is its definition, however literals are split into triggers and enablers", () => {
  forAll(booleanModels, 60, (random, pick) => {
    const mechanisms = inner(random).flatMap((effect) => {
      const bodies = subsets(random.parents[effect])
        .flatMap((set) => settings(random, set))
        .filter((body) => direct.forces(random, Object.keys(body), effect, { ...body, [effect]: 1 }))
        .map(Object.entries);
      // A variable that is never 1 still needs a mechanism, so it gets one that cannot fire.
      const never = [0, 1].map((value) => [random.parents[effect][0], value]);
      return (bodies.length > 0 ? bodies : [never]).map((body) => {
        const triggers = body.filter(() => pick(2));
        return { effect, triggers, enablers: body.filter((event) => !triggers.includes(event)) };
      });
    });
    const written = mechanisms.map(({ effect, triggers, enablers }) => ({
      effect,
      triggers: triggers.map(literal),
      enablers: enablers.map(literal),
    }));
    expectCauses(random, { mechanisms: written }, { definition: "dbv" }, direct.dbv(random, mechanisms));
  });
});

test("bochman is its definition, with rules that are longer than need be", () => {
  forAll(randomModels, 60, (random, pick) => {
    const prime = direct.primeRules(random);
    const longer = prime.map(({ body, head }) => ({
      head,
      body: random.parents[head].filter((name) => body.includes(name) || pick(2)),
    }));
    const actual = (name: string) => literal([name, random.solve({})[name]]);
    const rules = longer.map(({ body, head }) => ({ body: body.map(actual), head: actual(head) }));
    expectCauses(random, { rules }, { definition: "bochman" }, direct.bochman(random, longer));
  });
});
