import { readAnswer } from "@hvcr/eval/score";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FRAGMENTS, VECTORS } from "./vectors.js";

test("every sample reply is read as labelled", () => {
  const misread = VECTORS.filter(
    ({ reply, options, multi, expect: letters }) =>
      String(readAnswer(reply, { options, multiple: multi })) !== String(letters),
  );
  expect(VECTORS.length).toBeGreaterThan(300);
  expect(misread).toEqual([]);
});

test("any text gives null, or sorted letters of real options", () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 20 }),
    fc.string({ unit: "binary" }),
  );
  const isSound = (reply: string, multiple: boolean) => {
    const letters = readAnswer(reply, {
      options: multiple ? ["The cube moved.", "None.", "It fell."] : ["Yes", "No"],
      multiple,
    });
    return letters === null || (multiple ? /^(?=.)A?B?C?$/ : /^[AB]$/).test(letters.join(""));
  };
  fc.assert(fc.property(text, fc.boolean(), isSound), { seed: 7, numRuns: 5000 });
});
