import {
  actualCauses,
  checkCause,
  contexts,
  ModelError,
  parseModel,
  responsibility,
  solve,
  supportedDefinitions,
} from "@hvcr/causal-model";
import { loadSolver } from "@hvcr/causal-model/solver";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { causes, degrees, subsets } from "./exhaustive.js";
import { forAll, randomModels, texts } from "./random-models.js";

const VARIANTS = ["hp-original", "hp-updated", "hp-modified"] as const;

test("equations mean what they say", () => {
  forAll(randomModels, 100, (random) => expect(solve(parseModel(random.document()))).toEqual(random.solve({})));
});

describe.each([
  ["built-in search", undefined, 50],
  ["integer solver", await loadSolver(), 15],
])("the %s", (_, solver, runs) => {
  test.each(VARIANTS)("lists and checks the causes that exhaustive search finds under %s", (definition) => {
    forAll(randomModels, runs, (random) => {
      const model = parseModel(random.document());
      const expected = texts(causes(random, definition));
      expect(texts(actualCauses(model, { definition, solver }).map(Object.keys))).toEqual(expected);
      const actual = random.solve({});
      for (const set of subsets(random.names).filter(({ length }) => length === 1 || length === 2)) {
        const cause = Object.fromEntries(set.map((name) => [name, actual[name]]));
        expect(checkCause(model, cause, { definition, solver }).isCause, set.join()).toBe(
          expected.includes(set.join()),
        );
      }
    });
  });

  test("gives the degrees of responsibility that exhaustive search does", () => {
    forAll(randomModels, runs, (random) => {
      const model = parseModel(random.document());
      for (const name of random.names) {
        const degree = (convention) =>
          responsibility(model, { [name]: random.solve({})[name] }, { convention, solver }).degree;
        expect({ ch: degree("ch"), modified: degree("modified") }, name).toEqual(degrees(random, name));
      }
    });
  });
});

test("no listed cause contains another", () => {
  forAll(randomModels, 100, (random) => {
    for (const definition of VARIANTS) {
      const sets = actualCauses(parseModel(random.document()), { definition }).map(Object.keys);
      for (const set of sets) expect(sets.filter((other) => other.every((name) => set.includes(name)))).toEqual([set]);
    }
  });
});

test("a but-for cause is a cause under all three Halpern-Pearl variants", () => {
  forAll(randomModels, 100, (random) => {
    const model = parseModel(random.document());
    for (const cause of actualCauses(model, { definition: "but-for" })) {
      for (const definition of VARIANTS) expect(checkCause(model, cause, { definition }).isCause).toBe(true);
    }
  });
});

test("renaming and reordering variables changes nothing", () => {
  const names = ["zeta", "constructor", "toString", "a_1", "Ünï", "length", "b"];
  const rename = (name: string) => names[Number(name.slice(1))];
  forAll(randomModels, 60, (random) => {
    const model = parseModel(random.document());
    const document = random.document(rename);
    const renamed = parseModel({
      ...document,
      variables: Object.fromEntries(Object.entries(document.variables).reverse()),
    });
    for (const definition of supportedDefinitions(model)) {
      const expected = actualCauses(model, { definition }).map((cause) => Object.keys(cause).map(rename));
      expect(texts(actualCauses(renamed, { definition }).map(Object.keys)), definition).toEqual(texts(expected));
    }
  });
});

test("a plain gate means the same with parentheses around it, which send it to the full parser", () => {
  const text = fc.string({
    unit: fc.constantFrom("A", "B", "N", "!", " ", "&", "&&", "|", "||", "A & ", "!B | "),
    maxLength: 6,
  });
  const truthTable = (Y: string) => {
    try {
      const variables = { A: [0, 1], B: [0, 1], N: [0, 2], Y: [0, 1] };
      const model = parseModel({ variables, equations: { Y }, context: { A: 0, B: 0, N: 2 } });
      return Array.from(contexts(model), (context) => solve(model, { context }).Y);
    } catch (error) {
      return error.name;
    }
  };
  const agrees = (equation: string) => void expect(truthTable(equation)).toEqual(truthTable(`(${equation})`));
  fc.assert(
    fc.property(
      text.filter((equation) => !/[ABN] +[!ABN]|[ABN]!/.test(equation)),
      agrees,
    ),
    { seed: 7, numRuns: 1000 },
  );
});

test("any text as an equation gives a model or a ModelError", () => {
  const piece = fc.constantFrom(
    ..."A B 1 2 ( ) ! & | && || == = != < >= + - * / % ^ min( abs( ¬ ? : , . [ ] ' \" ; this true null 1e9 0.5 f( `".split(
      " ",
    ),
    " ",
  );
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 12 }), fc.string({ unit: "binary" }));
  const parses = (equation: string) => {
    try {
      const model = parseModel({
        variables: { A: [0, 1], B: [0, 1], Y: [0, 1] },
        equations: { Y: equation },
        context: { A: 1, B: 0 },
      });
      return [0, 1].includes(solve(model).Y as number);
    } catch (error) {
      return error instanceof ModelError;
    }
  };
  fc.assert(fc.property(text, parses), { seed: 7, numRuns: 3000 });
});
