import { seeded } from "@hvcr/schemas";
import { describeStack, findStack, thingsOf } from "@hvcr/stacks";
import { expect, test } from "vitest";

test.each([
  ["preemption", true],
  ["single-cause", false],
] as const)("in %s, the follower's striking the block without the lead is %s", async (structure, strikes) => {
  const { worlds, threats, sets } = await findStack({ level: 1, structure, random: seeded("1") });
  const [{ opener, striker, target }] = threats;
  const imagined = worlds.outcome(thingsOf([opener]));
  expect(worlds.falls(target)).toBe(true);
  expect(imagined.rollout.collisions(striker).length > 0).toBe(strikes);
  expect(sets[0]).toMatchObject({ kind: "without", subjects: [opener], answer: imagined.fallen });
});

test.each([1, 3] as const)("prevention at level %d asks one type of a blow and of a feint", async (level) => {
  const stack = await findStack({ level, structure: "prevention", random: seeded("1") });
  const { worlds, threats } = stack;
  expect(threats.map(({ opener, target }) => worlds.falls(target, thingsOf([opener]))).sort()).toEqual([false, true]);
  const asked = describeStack(stack, seeded("1")).questions.filter(
    ({ format, type }) => format === "yes_no" && type !== "description",
  );
  expect(new Set(asked.map(({ type }) => type)).size).toBe(1);
  expect(asked.map(({ options, answer }) => options["AB".indexOf(answer[0])]).sort()).toEqual(["No", "Yes"]);
});
