import {
  collides,
  collidesOnlyWith,
  defineScenario,
  moves,
  passesThroughSpot,
  passesWideOfSpot,
  type Random,
  type RoomStage,
  STRUCTURES,
  untouched,
} from "@hvcr/scenario-kit";
import { sendWide } from "../near-miss.js";
import { rivalsPlan } from "../rivals-plan.js";
import { anyRoute, keepsToFloor, SMOOTH_FLOOR } from "./approach.js";

type Role = "first" | "backup" | "target";

const { id, model, nearMiss, consensus } = STRUCTURES.latePreemption;

/** Metres. A light target rolls well clear of its spot. */
const TARGET = 0.6;

function rollBoth(stage: RoomStage<Role>, random: Random, { offCourse = false } = {}): void {
  const time = random.between(2.2, 5.3);
  const cut = random.between(5, 45);
  stage.rest("target", [0, 0]);
  stage.strike("first", "target", {
    time: Math.min(time - 1.4, random.between(1.8, 2.3)),
    push: 0,
    cut,
    speed: random.between(3, 4.1),
    route: anyRoute(random),
    runIn: random.between(0.4, 0.6),
  });
  // The backup comes across the way that the other two roll off.
  const [heading, glance] = [cut + random.sign() * random.between(35, 145), random.sign() * random.between(12, 30)];
  stage.strike("backup", "target", { time, push: heading - glance, cut: glance, speed: random.between(1.6, 2.5) });
  if (offCourse) sendWide(stage, ["backup", "target"], { time, apart: 3 * stage.physics.halfSize + TARGET / 2 });
}

const filters = [collidesOnlyWith("target", "first"), untouched("backup"), keepsToFloor("backup")];
const movers = ["X1", "X2"];

/** A ball comes down and knocks the target away. Another, which was rolling toward it, then crosses the empty spot. */
export const latePreemptionInRoom = defineScenario<Role>({
  id,
  world: "room",
  roles: ["first", "backup", "target"],
  objects: { target: { size: TARGET } },
  scene: { ...SMOOTH_FLOOR, seconds: 6 },
  model,
  consensus,
  variables: {
    X1: moves("first"),
    X2: moves("backup"),
    Z1: collides("first", "target"),
    Z2: collides("backup", "target"),
    Y: moves("target"),
  },
  stage: rollBoth,
  filters,
  evidence: [passesThroughSpot("backup", "target", 0.6)],
  plan: {
    ...rivalsPlan(["X1", "first"], ["X2", "backup"]),
    identification: [...movers, ["X1", "Z2"]],
    counterfactual: ["!X1", "!X2", "!X1 & !X2"],
    actualCause: [...movers, "Z1", "Z2"],
  },
  contrasts: [
    {
      id: "backup-off-course",
      nearMiss: {
        model: nearMiss,
        stage: (stage, random) => rollBoth(stage, random, { offCourse: true }),
        filters,
        evidence: [passesWideOfSpot("backup", "target")],
      },
    },
  ],
});
