import {
  collides,
  defineScenario,
  moves,
  movesToward,
  onlyCollisions,
  passesThroughSpot,
  passesWideOfSpot,
  type QuestionPlan,
  type Random,
  STRUCTURES,
  type Stage,
} from "@hvcr/scenario-kit";
import { LOW_DAMPING, sendWide } from "./near-miss.js";
import { rivalsPlan } from "./rivals-plan.js";
import { crossingTime } from "./timing.js";

type Role = "first" | "backup" | "target";

const { id, model, nearMiss, consensus } = STRUCTURES.latePreemption;

function aimBoth(stage: Stage<Role>, random: Random, { offCourse = false } = {}): void {
  const backupTime = crossingTime(random, 1.7, 4.4);
  const hitTime = random.between(0.7, backupTime - 1);
  stage.rest("target", [0, 0]);
  // At a cut, the first mover glances off and leaves the spot clear.
  stage.strike("first", "target", {
    time: hitTime,
    push: 0,
    cut: random.between(22, 62),
    speed: random.between(1.1, 2.6),
  });
  stage.strike("backup", "target", {
    time: backupTime,
    push: random.between(0, 360),
    cut: random.sign() * random.between(10, 30),
    speed: random.between(1.5, 2.6),
  });
  if (offCourse) sendWide(stage, ["backup", "target"], { time: backupTime });
}

const movers = ["X1", "X2"];
const filters = [onlyCollisions(["first", "target"])];
const plan = {
  ...rivalsPlan(["X1", "first"], ["X2", "backup"]),
  identification: ["Z1", "Z2", ["Z1", "Z2"]],
  actualCause: [...movers, "Z1", "Z2"],
} satisfies QuestionPlan;

/** Two movers aim at a target. One gets there first, and the other crosses the empty spot. */
export const latePreemption = defineScenario({
  id,
  roles: ["first", "backup", "target"],
  model,
  consensus,
  variables: {
    X1: moves("first"),
    X2: moves("backup"),
    Z1: collides("first", "target"),
    Z2: collides("backup", "target"),
    Y: moves("target"),
  },
  scene: LOW_DAMPING,
  stage: aimBoth,
  filters,
  evidence: [passesThroughSpot("backup", "target", 0.6)],
  plan: { ...plan, identification: [...movers, ["X1", "Z2"]], counterfactual: ["!X1", "!X2", "!X1 & !X2"] },
  published: { plan, variables: { X1: movesToward("first", "target"), X2: movesToward("backup", "target") } },
  contrasts: [
    {
      id: "backup-off-course",
      nearMiss: {
        model: nearMiss,
        stage: (stage, random) => aimBoth(stage, random, { offCourse: true }),
        filters,
        evidence: [passesWideOfSpot("backup", "target")],
      },
    },
    { id: "backup-first", swap: ["first", "backup"] },
  ],
});
