import {
  actualCauses,
  BudgetError,
  blame,
  causalStrength,
  checkCause,
  explanations,
  gradedCauses,
  iterateCauses,
  ModelError,
  parseModel,
  probability,
  responsibility,
  solve,
  twinNetwork,
} from "@hvcr/causal-model";
import { expect, test } from "vitest";
import { textbookCase } from "./cases.js";

const bit = [0, 1];
const base = {
  variables: { Rain: bit, Wet: bit, Slip: bit },
  equations: { Wet: "Rain", Slip: "Wet" },
  context: { Rain: 1 },
  effect: "Slip",
};
const withWet = (Wet: string) => ({ equations: { ...base.equations, Wet } });

test.each([
  ["a cycle", withWet("Rain & Slip"), /(Wet -> Slip -> Wet|Slip -> Wet -> Slip)/],
  ["an unknown variable", withWet("Rian"), /equations.Wet: unknown variable "Rian"; did you mean "Rain"/],
  ["a value outside a domain", { context: { Rain: 2 } }, /2 is outside the domain of Rain/],
  ["an equation that leaves its domain", withWet("Rain + 1"), /equations.Wet.*outside the domain/],
  ["an incomplete context", { context: {} }, /no value for Rain/],
  ["probabilities that do not sum to 1", { probabilities: { Rain: [0.5, 0.6] } }, /sum to 1.1/],
  ["deep parentheses", withWet(`${"(".repeat(5000)}Rain${")".repeat(5000)}`), /more than 200 levels/],
  ["deep negation", withWet(`${"!".repeat(50_000)}Rain`), /more than 200 levels/],
  ["code", withWet("process.exit(1)"), /equations.Wet/],
  ["a power", withWet("Rain ^ 2"), /exclusive or.*X \* X/],
  ["a divisor that can be 0", withWet("1 % Rain"), /above 0/],
  ["an unknown function", withWet("mx(Rain, 0)"), /did you mean "max"/],
  ["an operator written as a word", withWet("Rain or Rain"), /an operator is missing; use .* & \^ \|/],
  ["two orders of normality", { typical: { Rain: 0 }, ranking: ["!Rain"] }, /not both/],
  ["a misspelt field", { efect: "Slip" }, /did you mean "effect"/],
  [
    "a mechanism that disagrees with its equation",
    { mechanisms: [{ effect: "Wet", triggers: ["!Rain"] }] },
    /mechanisms/,
  ],
])("%s is refused with its cause", (_, change, message) => {
  expect(() => parseModel({ ...base, ...change }, "rain.json")).toThrow(ModelError);
  expect(() => parseModel({ ...base, ...change }, "rain.json")).toThrow(message);
});

test.each([
  ["checkCause", (model, options) => checkCause(model, { Rain: 1 }, options)],
  ["actualCauses", actualCauses],
  ["iterateCauses", iterateCauses],
  ["gradedCauses", gradedCauses],
  ["explanations", explanations],
  ["solve", solve],
  ["responsibility", (model, options) => responsibility(model, { Rain: 1 }, options)],
  ["causalStrength", (model, options) => causalStrength(model, { Rain: 1 }, options)],
  ["probability", (model, options) => probability(model, "Wet", options)],
  ["twinNetwork", (model, options) => twinNetwork(model, [], options)],
])("%s refuses a misspelt option, and a bare string", (_, call) => {
  expect(() => call(parseModel(base), { contxt: {} })).toThrow('unknown option "contxt"; did you mean "context"?');
  expect(() => call(parseModel(base), "hp-updated")).toThrow(/options: they must be an object/);
});

test.each([
  [{ definition: "ness", alternative: { Rain: 0 } }, /ness does not apply: it takes no alternative/],
  [{ alternative: { Rain: 1 } }, /actual value of Rain/],
  [{ alternative: { Wet: 0 } }, /Wet is not part of the cause/],
  [{ foil: "Wet" }, /holds in the actual world/],
])("the contrast in %o is refused", (options, message) => {
  expect(() => checkCause(parseModel(base), { Rain: 1 }, options)).toThrow(message);
});

test("a model does not change with the object that it was read from", () => {
  const document = structuredClone(base);
  const model = parseModel(document);
  document.context.Rain = 0;
  expect(model.document).toEqual(base);
});

test("a twin network asks for a list of interventions", () => {
  expect(() => twinNetwork(parseModel(base), { Rain: 0 })).toThrow(/give a list/);
});

test("blame without a distribution says what is missing", () => {
  expect(() => blame(parseModel(base), { Rain: 1 })).toThrow(/"probabilities"/);
});

test("running out of budget is an error of its own, never a verdict", () => {
  expect(() => checkCause(textbookCase("vote-11-0"), { V1: 1 }, { definition: "hp-updated", maxSteps: 30 })).toThrow(
    BudgetError,
  );
});
