import type { ObjectRef, PhysicalIntervention, Trajectory } from "@hvcr/schemas";
import { scale, spatial } from "@hvcr/schemas/vector";
import { checkPassThroughs } from "./bullet-world.js";
import type { Body, Setup, Thing } from "./engine.js";
import type { Rollout } from "./rollout.js";

type Changes = readonly PhysicalIntervention[];

/** Marks removed objects in a trajectory that has no frames yet, and drops removed scenery from it. */
export function applyRemovals(changes: Changes, rollout: Rollout): void {
  const trajectory: Trajectory = rollout.trajectory;
  for (const change of changes) {
    if (change.kind !== "remove") continue;
    const id = rollout.id(change.object);
    trajectory.objects = trajectory.objects.map((object) => (object.id === id ? { ...object, removed: true } : object));
    trajectory.scenery = trajectory.scenery.filter((piece) => piece.id !== id);
  }
}

export function passThroughsOf(changes: Changes, rollout: Rollout): Setup["passThroughs"] {
  const thing = (ref: ObjectRef): Thing => rollout.scenery(ref) ?? rollout.object(ref);
  const passThroughs = changes
    .filter((change) => change.kind === "pass-through")
    .map(({ objects: [a, b] }) => [thing(a), thing(b)] as const);
  checkPassThroughs(passThroughs);
  return passThroughs;
}

/** The frame in which a change is made. */
export function frameOf(change: PhysicalIntervention): number {
  return change.kind === "launch" ? (change.frame ?? 0) : 0;
}

/** Makes the changes that fall in a frame, in the order of the list. Those to a removed object change nothing. */
export function applyInFrame(changes: Changes, rollout: Rollout, bodies: readonly Body[], frame: number): void {
  for (const change of changes) {
    if (change.kind === "remove" || change.kind === "pass-through") continue;
    if (frame !== frameOf(change)) continue;
    const body = bodyOf(change.object, rollout, bodies);
    if (!body) continue;
    const { velocity, spin } = body.motion();
    if (change.kind === "launch") body.launch(spatial(change.velocity), spin);
    // With its spin in step, a ball that was rolling still rolls.
    else if (change.kind === "speed") body.launch(scale(velocity, change.factor), scale(spin, change.factor));
    else if (change.kind === "hold") body.hold();
    else if (change.afterTouching === undefined) body.pin();
  }
}

/** Pins the objects that were waiting for a contact which has now happened. */
export function applyAfterContact(changes: Changes, rollout: Rollout, bodies: readonly Body[]): void {
  for (const change of changes) {
    if (change.kind !== "pin" || change.afterTouching === undefined) continue;
    if (rollout.firstContact(change.object, change.afterTouching) !== undefined)
      bodyOf(change.object, rollout, bodies)?.pin();
  }
}

function bodyOf(ref: ObjectRef, rollout: Rollout, bodies: readonly Body[]): Body | undefined {
  const object = rollout.object(ref);
  return bodies.find((body) => body.object === object);
}
