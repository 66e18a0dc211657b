import type { ObjectRef } from "@hvcr/schemas";
import { dot, length, subtract } from "@hvcr/schemas/vector";
import { isSensor } from "./engine.js";
import { centreOf } from "./forecast.js";
import { lawsOf } from "./laws-of.js";
import type { Rollout } from "./rollout.js";

/**
 * The smallest gap, in metres, that two objects would have between a frame and the end of the clip if each went on and
 * no other object touched them. Zero means that they would collide. One of the two may be scenery, and for a gate or a
 * region the gap is that of the object's centre.
 */
export function closestApproach(rollout: Rollout, a: ObjectRef, b: ObjectRef, frame: number): number {
  if (rollout.isRemoved(a) || rollout.isRemoved(b)) return Number.POSITIVE_INFINITY;
  const [object, other] = rollout.scenery(a) ? [b, a] : [a, b];
  return lawsOf(rollout.scene).closestApproach(rollout, object, other, frame);
}

/** Metres between an object and another thing in a frame. For a gate or a region, the gap is that of the object's centre. */
export function gapAt(rollout: Rollout, object: ObjectRef, other: ObjectRef, frame: number): number {
  const piece = rollout.scenery(other);
  const own =
    piece && isSensor(piece) ? centreOf(rollout.placed(object, frame), piece, rollout) : rollout.placed(object, frame);
  return Math.max(0, lawsOf(rollout.scene).gap(own, piece ?? rollout.placed(other, frame)));
}

/** The paper's "moves toward": at this frame the mover is heading for the other thing, and would hit or enter it. */
export function onCollisionCourse(rollout: Rollout, mover: ObjectRef, other: ObjectRef, frame: number): boolean {
  return isHeadingFor(rollout, mover, other, frame) && closestApproach(rollout, mover, other, frame) === 0;
}

/** The frames at which the mover sets out on a collision course with the other thing. Each is found only when asked for. */
export function* collisionCourseStarts(rollout: Rollout, mover: ObjectRef, other: ObjectRef): Generator<number> {
  const { changesCourse } = lawsOf(rollout.scene);
  const objects = rollout.scenery(other) ? [mover] : [mover, other];
  let onCourse = false;
  for (let frame = 0; frame <= rollout.lastFrame; frame++) {
    if (frame > 0 && !objects.some((object) => changesCourse(rollout, object, frame))) continue;
    const before: boolean = onCourse;
    onCourse = onCollisionCourse(rollout, mover, other, frame);
    if (onCourse && !before) yield frame;
  }
}

function isHeadingFor(rollout: Rollout, mover: ObjectRef, other: ObjectRef, frame: number): boolean {
  const own = rollout.pose(mover, frame);
  if (length(own.velocity) <= lawsOf(rollout.scene).slowestCourse) return false;
  // A wall's centre says little about where the wall is.
  if (rollout.scenery(other)) return true;
  const theirs = rollout.pose(other, frame);
  const toOther = subtract(theirs.position, own.position);
  return dot(subtract(own.velocity, theirs.velocity), toOther) > 0 && dot(own.velocity, toOther) > 0;
}
