import { isDeepStrictEqual } from "node:util";
import type { Rollout } from "@hvcr/physics-sim";
import type { ObjectId, QueryEvent } from "@hvcr/schemas";
import { type SimpleCondition, simpleParts } from "./condition-claims.js";
import type { WorldChanges } from "./rationale.js";
import type { SceneSimulation } from "./scene-simulation.js";

/** The first contact of two things. `object` is the faster just before it. */
export interface Hit {
  object: ObjectId;
  other: ObjectId;
  frame: number;
}

/**
 * The hits in a world that are worth telling, in order. Those after the events have been settled are left out, unless
 * they are among the `wanted`.
 */
export function hitsOf(
  simulation: SceneSimulation,
  world: WorldChanges,
  events: readonly QueryEvent[],
  wanted: readonly Hit[] = [],
): Hit[] {
  const rollout = simulation.rollout(world);
  const { collisions, sceneryContacts } = rollout.trajectory;
  const speed = (id: ObjectId, frame: number): number => Math.hypot(...rollout.pose(id, frame).velocity);
  const between = collisions.map(({ objects: [a, b], frame }): Hit => {
    const before = Math.max(0, frame - 1);
    return speed(a, before) >= speed(b, before) ? { object: a, other: b, frame } : { object: b, other: a, frame };
  });
  // In the room, unnamed scenery is mostly what things roll on.
  const isMentioned = (id: ObjectId): boolean =>
    ["wall", "ramp"].includes(rollout.scenery(id)?.kind ?? "") &&
    (simulation.isDefinite(id) || simulation.scene.world === "table");
  const withScenery = sceneryContacts
    .filter(({ scenery }) => isMentioned(scenery))
    .map(({ object, scenery, frame }): Hit => ({ object, other: scenery, frame }));

  const parts = events.flatMap(({ condition }) => (condition ? simpleParts(condition) : []));
  const end = Math.max(...parts.map((part) => settledAt(part, rollout)));
  const all = [...between, ...withScenery]
    .filter((hit) => hit.frame <= end || wanted.some((each) => isDeepStrictEqual(each, hit)))
    .sort((a, b) => a.frame - b.frame);
  // By name, so that a whole row of like dominoes is one hit.
  const names = all.map(({ object, other }) => String([simulation.name(object), simulation.name(other)].sort()));
  return all.filter((_, at) => names.indexOf(names[at] as string) === at);
}

/** The last frame that can bear on a condition. */
function settledAt(condition: SimpleCondition, rollout: Rollout): number {
  const { lastFrame } = rollout;
  switch (condition.kind) {
    case "moves":
      return rollout.findFrame((frame) => rollout.isMoving(condition.object, frame)) ?? lastFrame;
    case "collides":
    case "enters":
      return ("after" in condition ? undefined : rollout.firstContact(condition.object, condition.other)) ?? lastFrame;
    case "present":
      return 0;
    default:
      return lastFrame;
  }
}
