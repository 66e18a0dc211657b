import type { Collision, ObjectRef } from "@hvcr/schemas";
import { defineFilter, type Filter } from "./filter.js";
import { lawsOf } from "./laws-of.js";
import type { Rollout } from "./rollout.js";

export type Pair = readonly [ObjectRef, ObjectRef];

/** These collisions happen, once each and in any order, and no others do between objects. */
export function onlyCollisions(...pairs: readonly Pair[]): Filter {
  return defineFilter("only the planned collisions", (rollout) => {
    const missing = pairs.find((pair) => rollout.firstContact(...pair) === undefined);
    if (missing) return `${between(rollout, missing)} do not collide`;
    const planned = pairs
      .filter((pair) => !pair.some((thing) => rollout.scenery(thing)))
      .map((pair) => rollout.collisions(...pair)[0]);
    const extra = rollout.trajectory.collisions.find((collision) => !planned.includes(collision));
    return extra && `${describe(rollout, extra)}, which is not planned`;
  });
}

/** Each pair first collides more than `seconds` after the pair before it. */
export function inOrder(pairs: readonly Pair[], seconds = 0): Filter {
  return defineFilter("collisions in order", (rollout) => {
    let previous: Collision | undefined;
    for (const pair of pairs) {
      const frame = rollout.firstContact(...pair);
      if (frame === undefined) return `${between(rollout, pair)} do not collide`;
      const [a, b] = [rollout.id(pair[0]), rollout.id(pair[1])];
      const collision: Collision = { objects: [Math.min(a, b), Math.max(a, b)], frame };
      if (previous && collision.frame - previous.frame <= seconds * rollout.scene.fps) {
        return `${describe(rollout, collision)}, not more than ${seconds} s after ${describe(rollout, previous)}`;
      }
      previous = collision;
    }
    return undefined;
  });
}

/** The pairs all first collide in one frame. */
export function sameFrame(...pairs: readonly Pair[]): Filter {
  return defineFilter("collisions in one frame", (rollout) => {
    const frames = pairs.map((pair) => rollout.firstContact(...pair));
    if (frames.every((frame) => frame !== undefined && frame === frames[0])) return undefined;
    return pairs.map((pair, i) => `${between(rollout, pair)} collide in frame ${frames[i] ?? "(none)"}`).join(", but ");
  });
}

/** Nothing collides in the first `seconds`. */
export function firstCollisionAfter(seconds: number): Filter {
  return defineFilter("first collision not too soon", (rollout) => {
    const [first] = rollout.trajectory.collisions;
    if (!first || first.frame > seconds * rollout.scene.fps) return undefined;
    return `${describe(rollout, first)}, within the first ${seconds} s`;
  });
}

/** These objects collide with nothing. */
export function untouched(...objects: readonly ObjectRef[]): Filter {
  return defineFilter("bystanders untouched", (rollout) => {
    const [collision] = objects.flatMap((object) => rollout.collisions(object));
    return collision && describe(rollout, collision);
  });
}

/** An object collides with none but these, however often. It suits the room, where things bump again as they settle. */
export function collidesOnlyWith(object: ObjectRef, ...others: readonly ObjectRef[]): Filter {
  return defineFilter("only the planned collisions", (rollout) => {
    const allowed = [object, ...others].map((each) => rollout.id(each));
    const extra = rollout.collisions(object).find(({ objects }) => objects.some((id) => !allowed.includes(id)));
    return extra && `${describe(rollout, extra)}, which is not planned`;
  });
}

/** Objects start this many metres apart or more. Bodies that overlap at launch part without a recorded collision. */
export function clearAtLaunch(metres: number): Filter {
  return defineFilter("clear at launch", (rollout) => {
    const objects = rollout.scene.objects.filter(({ id }) => !rollout.isRemoved(id));
    const { gap } = lawsOf(rollout.scene);
    for (const [i, a] of objects.entries()) {
      const near = objects.slice(i + 1).find((b) => gap(a, b) < metres);
      if (near) return `${between(rollout, [a.id, near.id])} start less than ${metres} m apart`;
    }
    return undefined;
  });
}

function between(rollout: Rollout, [a, b]: Pair): string {
  return `${rollout.name(a)} and ${rollout.name(b)}`;
}

function describe(rollout: Rollout, { objects, frame }: Collision): string {
  return `${between(rollout, objects)} collide in frame ${frame}`;
}
