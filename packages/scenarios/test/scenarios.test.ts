import {
  acceptScene,
  asPublished,
  describeScene,
  findScene,
  findScenes,
  isRejection,
  type Scenario,
  SearchError,
  seeded,
  siblingsOf,
} from "@hvcr/scenario-kit";
import { doublePreemption, latePreemption, shortCircuit } from "@hvcr/scenarios";
import { expect, test } from "vitest";
import { checkSimulatedAnswers } from "./check-simulated-answers.js";

test("late preemption has its known answers, and twin worlds that follow from the physics", () =>
  checkSimulatedAnswers({ name: "late", subjects: siblingsOf(latePreemption, latePreemption.contrasts[0]) }));

test("a double-preemption scene whose blocker would miss is rejected", async () => {
  const { scenes } = await findScenes(siblingsOf(doublePreemption, doublePreemption.contrasts[0]), {
    random: seeded("miss"),
  });
  const [real, wouldMiss] = scenes;
  expect(isRejection(await acceptScene(doublePreemption, real, real.camera))).toBe(false);
  expect(await acceptScene(asPublished(doublePreemption), wouldMiss, wouldMiss.camera)).toMatchObject({
    variable: "Z2",
    world: "the factual world",
  });
  // In words that are true of both scenes, it takes a counterfactual world to tell them apart.
  expect(await acceptScene(real.scenario, wouldMiss, wouldMiss.camera)).toMatchObject({
    variable: expect.stringMatching(/X2|Y/),
    world: expect.stringContaining("do("),
  });
});

test("a late-preemption scene whose backup falls short is rejected", async () => {
  const weak: Scenario = {
    ...asPublished(latePreemption),
    stage(stage, random) {
      latePreemption.stage(stage, random);
      stage.fallShort("backup", "target", 0.5);
    },
  };
  const search = findScene(weak, { random: seeded("short"), maxAttempts: 20 });
  await expect(search).rejects.toThrow(SearchError);
  await expect(search).rejects.toThrow(/20 attempts[\s\S]*the model says X2=1 and the simulation gives X2=0/);
});

test("the short circuit's launch is a cause under two definitions and not under the other two", async () => {
  const { questions } = describeScene(
    await findScene(
      { ...shortCircuit, questionStyle: "paper", plan: { actualCause: ["A", "C", "D", "B", "!F"] } },
      { random: seeded("1") },
    ),
    seeded("1"),
  );
  const { answersByDefinition, optionEvents } = questions.find(({ type }) => type === "actual_cause");
  const causes = (key: string) =>
    answersByDefinition[key].map((letter) => optionEvents[letter.charCodeAt(0) - 65]).sort();
  expect(["HP", "BV", "DBV", "Boc"].map(causes)).toEqual([
    ["!F", "A", "C", "D"],
    ["!F", "A", "D"],
    ["A"],
    ["!F", "A", "C", "D"],
  ]);
});
