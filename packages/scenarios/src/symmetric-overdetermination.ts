import {
  type Contrast,
  defineScenario,
  FPS,
  moves,
  movesToward,
  onlyCollisions,
  passesWideOfSpot,
  type Random,
  STRUCTURES,
  type Stage,
  sameFrame,
  stopsShortOfSpot,
} from "@hvcr/scenario-kit";
import { sendWide } from "./near-miss.js";
import { rivalsPlan } from "./rivals-plan.js";

type Role = "first" | "second" | "target";

const { id, model, nearMiss, consensus } = STRUCTURES.symmetricOverdetermination;

function aimBoth(stage: Stage<Role>, random: Random): void {
  // The middle of a frame, so that both contacts fall within it.
  const time = (Math.floor(random.between(0.8, 2.4) * FPS) + 0.5) / FPS;
  const strike = (mover: Role, push: number): void =>
    stage.strike(mover, "target", { time, push, cut: random.between(-15, 15), speed: random.between(1, 2) });
  stage.rest("target", [0, 0]);
  strike("first", 0);
  strike("second", random.between(85, 135));
}

/** Only the first mover matters. What the second does instead of hitting is up to the staging. */
function alone(
  id: string,
  spoil: (stage: Stage<Role>, random: Random) => void,
  seen: typeof stopsShortOfSpot,
): Contrast<Role> {
  return {
    id,
    nearMiss: {
      model: nearMiss,
      stage(stage, random) {
        aimBoth(stage, random);
        spoil(stage, random);
      },
      filters: [onlyCollisions(["first", "target"])],
      evidence: [seen("second", "target")],
    },
  };
}

const plan = rivalsPlan(["X1", "first"], ["X2", "second"]);

/** Two movers hit a target at once, and either alone would have moved it. */
export const symmetricOverdetermination = defineScenario({
  id,
  roles: ["first", "second", "target"],
  model,
  consensus,
  variables: { X1: moves("first"), X2: moves("second"), Y: moves("target") },
  stage: aimBoth,
  filters: [
    onlyCollisions(["first", "target"], ["second", "target"]),
    sameFrame(["first", "target"], ["second", "target"]),
  ],
  plan,
  published: {
    plan: { ...plan, actualCause: ["X1", "X2", "X1 & X2"] },
    variables: { X1: movesToward("first", "target"), X2: movesToward("second", "target") },
  },
  contrasts: [
    alone(
      "falls-short",
      (stage, random) => stage.fallShort("second", "target", random.between(0.6, 1)),
      stopsShortOfSpot,
    ),
    alone("misses", (stage) => sendWide(stage, ["second", "target"], { time: 1.5 }), passesWideOfSpot),
  ],
});
