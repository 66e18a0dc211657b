import { seeded } from "@hvcr/schemas";
import { findStack, thingsOf } from "@hvcr/stacks";
import { expect, test } from "vitest";

test("a single cause hides a blow: without it, the second ball would have struck a block and felled nothing", async () => {
  const { worlds, sets } = await findStack({ level: 1, structure: "single-cause", random: seeded("1") });
  const [cause, follower] = worlds.balls;
  const imagined = worlds.outcome(thingsOf([cause]));
  expect(worlds.outcome().fallen).not.toBe(0);
  expect(imagined.rollout.collisions(follower).length).toBeGreaterThan(0);
  expect(sets[0]).toMatchObject({ kind: "without", subjects: [cause], answer: 0 });
});
