import {
  CLEAR_INTERVAL,
  collides,
  defineScenario,
  inOrder,
  moves,
  movesToward,
  onlyCollisions,
  passesThroughSpot,
  passesWideOfSpot,
  type Random,
  STRUCTURES,
  type Stage,
} from "@hvcr/scenario-kit";
import { clearOfTarget } from "./clear-of-target.js";
import { LOW_DAMPING, sendWide } from "./near-miss.js";
import { rivalsPlan } from "./rivals-plan.js";
import { crossingTime } from "./timing.js";

type Role = "striker" | "launcher" | "relay" | "target";

const { id, model, nearMiss, consensus } = STRUCTURES.earlyPreemption;

function hitThenLaunch(stage: Stage<Role>, random: Random, { offCourse = false } = {}): void {
  const hitTime = random.between(0.65, 1.2);
  const launchTime = hitTime + random.between(0.66, 1.2);
  const relayTime = crossingTime(random, launchTime + 0.7, 4.5);
  stage.rest("target", [0, 0]);
  stage.strike("striker", "target", {
    time: hitTime,
    push: 0,
    cut: random.between(22, 62),
    speed: random.between(1.1, 2.6),
  });
  stage.strike("relay", "target", {
    time: relayTime,
    push: random.between(0, 360),
    cut: random.sign() * random.between(10, 28),
    speed: random.between(1.3, 2.3),
  });
  const cut = random.between(-58, 58);
  if (offCourse) sendWide(stage, ["relay", "target"], { time: relayTime });
  stage.setOff("launcher", "relay", { time: launchTime, cut });
}

const hit = ["striker", "target"] as const;
const launch = ["launcher", "relay"] as const;
const filters = [onlyCollisions(hit, launch), inOrder([hit, launch], CLEAR_INTERVAL), clearOfTarget("launcher")];

/** A striker hits the target before the backup has started: a relay is launched only afterwards, at the empty spot. */
export const earlyPreemption = defineScenario({
  id,
  roles: ["striker", "launcher", "relay", "target"],
  model,
  consensus,
  variables: {
    B: moves("launcher"),
    X1: moves("striker"),
    X2: collides("relay", "target", { prevent: [{ kind: "pin", object: "relay" }] }),
    Y: moves("target"),
  },
  scene: LOW_DAMPING,
  stage: hitThenLaunch,
  filters,
  evidence: [passesThroughSpot("relay", "target", 0.6)],
  plan: { ...rivalsPlan(["X1", "striker"], ["B", "launcher"]), counterfactual: ["!X1", "!B", "!B & !X1"] },
  published: {
    plan: rivalsPlan(["X1", "striker"], ["X2", "relay"]),
    variables: { B: collides(...launch), X1: movesToward(...hit) },
  },
  contrasts: [
    {
      id: "relay-off-course",
      nearMiss: {
        model: nearMiss,
        stage: (stage, random) => hitThenLaunch(stage, random, { offCourse: true }),
        filters,
        evidence: [passesWideOfSpot("relay", "target")],
      },
    },
    { id: "striker-and-launcher-swapped", swap: ["striker", "launcher"] },
  ],
});
