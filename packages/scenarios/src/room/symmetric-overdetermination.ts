import {
  add,
  along,
  DOMINO,
  defineFilter,
  defineScenario,
  moves,
  passesWideOfSpot,
  type Random,
  type RoomStage,
  STRUCTURES,
  topples,
  untouched,
} from "@hvcr/scenario-kit";
import { rivalsPlan } from "../rivals-plan.js";
import { anyBend, anyRoute } from "./approach.js";

type Role = "first" | "second" | "target";

const { id, model, nearMiss, consensus } = STRUCTURES.symmetricOverdetermination;

/** Metres from the middle of the target to where each ball meets it. Any closer, and the balls would touch. */
const OFFSET = 0.42;

function rollBoth(stage: RoomStage<Role>, random: Random, { offCourse = false } = {}): void {
  const count = random.pick([1, 2, 3]);
  const head = stage.dominoes({ to: [0, 0], heading: 0, count, bend: anyBend(random) / 2, first: "target" });
  const time = random.between(1.6, 2.8);
  const send = (ball: Role, side: 1 | -1, miss: number): void =>
    stage.roll(ball, add(head.point, along(head.heading + 90, side * OFFSET)), {
      time,
      heading: head.heading - side * random.between(6, 28),
      speed: random.between(1.7, 2.3),
      route: anyRoute(random),
      runIn: random.between(0.45, 0.7),
      miss: side * miss,
    });
  const wide = random.between(1.45, 1.7);
  send("first", 1, 0);
  send("second", -1, offCourse ? wide : 0);
}

/** The target has hardly stirred one frame after a hit, so no viewer could say which ball came first. */
const together = defineFilter("hits within a frame", (rollout) => {
  const [one, other] = ["first", "second"].map((ball) => rollout.firstContact(ball, "target"));
  if (one === undefined || other === undefined) return "a ball misses the target";
  return Math.abs(one - other) <= 1 ? undefined : `the balls hit in frames ${one} and ${other}`;
});

/** Two balls come down from ramps or shelves and hit a wide domino at once. Either alone would have felled it. */
export const symmetricOverdeterminationInRoom = defineScenario<Role>({
  id,
  world: "room",
  roles: ["first", "second", "target"],
  objects: { target: { ...DOMINO, size: [0.14, 1.3, 1], mass: 1.5 } },
  model,
  consensus,
  variables: { X1: moves("first"), X2: moves("second"), Y: topples("target") },
  stage: rollBoth,
  filters: [together],
  plan: rivalsPlan(["X1", "first"], ["X2", "second"]),
  contrasts: [
    {
      id: "misses",
      nearMiss: {
        model: nearMiss,
        stage: (stage, random) => rollBoth(stage, random, { offCourse: true }),
        filters: [untouched("second")],
        evidence: [passesWideOfSpot("second", "target")],
      },
    },
  ],
});
