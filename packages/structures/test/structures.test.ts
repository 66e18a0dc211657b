import { holds, parseModel, solve } from "@hvcr/causal-model";
import { booleanModel, STRUCTURES } from "@hvcr/structures";
import { expect, test } from "vitest";

test.for(Object.values(STRUCTURES))("$id names each variable once, and its effect occurs", (structure) => {
  const { model, events, nearMiss } = structure;
  expect(Object.keys(events).sort()).toEqual(Object.keys(model.variables).sort());
  expect(new Set(Object.values(events).map(({ name }) => name)).size).toBe(Object.keys(events).length);
  for (const each of [model, nearMiss ?? model].map((document) => parseModel(document)))
    expect(holds(each, solve(each), each.document.effect)).toBe(true);
});

const withMechanism = (text: string) =>
  booleanModel({ context: { Ä: 1, B: 0 }, equations: { Y: "Ä & !B" }, effect: "Y", mechanisms: [text] });

test.for(["Y <- Ä / !B", "Y<-Ä/! B", "Y <- Ä, ¬B", "Y <- Ä & !B"])("the mechanism %s keeps its negation", (text) => {
  expect(parseModel(withMechanism(text)).document.mechanisms).toHaveLength(1);
});

test("a mechanism with an unknown sign is refused for that sign", () => {
  expect(() => parseModel(withMechanism("Y <- Ä / ~B"))).toThrow(/mechanisms.0: this is not an expression/);
});
