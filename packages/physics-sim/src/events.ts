import type { ObjectId } from "@hvcr/schemas";
import { collisionCourseStarts } from "./collision-course.js";
import { TOPPLED } from "./condition.js";
import type { Rollout } from "./rollout.js";

export interface MotionEvent {
  /** `moving` and `still` give each object's state in frame 0. For `moves-toward`, the mover comes first. */
  type: "moving" | "still" | "starts" | "stops" | "topples" | "collision" | "moves-toward";
  objects: ObjectId[];
  frame: number;
}

/**
 * The paper's events in a rollout, and what topples in the room, in order of time. The renderer adds those that depend on a camera.
 *
 * @param among The objects for which to look ahead for `moves-toward`, which is costly in the room. By default, all.
 */
export function motionEvents(rollout: Rollout, among?: readonly ObjectId[]): MotionEvent[] {
  const ids = rollout.scene.objects.map(({ id }) => id);
  const watched = ids.filter((id) => among?.includes(id) ?? true);
  const events: MotionEvent[] = rollout.trajectory.collisions.map((collision) => ({ type: "collision", ...collision }));
  for (const id of ids) {
    events.push({ type: rollout.isMoving(id, 0) ? "moving" : "still", objects: [id], frame: 0 });
    for (let frame = 1; frame <= rollout.lastFrame; frame++) {
      const moving = rollout.isMoving(id, frame);
      if (moving !== rollout.isMoving(id, frame - 1))
        events.push({ type: moving ? "starts" : "stops", objects: [id], frame });
    }
    const toppled =
      rollout.scene.world === "room" ? rollout.findFrame((at) => rollout.tilt(id, at) > TOPPLED) : undefined;
    if (toppled !== undefined) events.push({ type: "topples", objects: [id], frame: toppled });
    for (const other of watched.includes(id) ? watched.filter((candidate) => candidate !== id) : []) {
      for (const frame of collisionCourseStarts(rollout, id, other))
        events.push({ type: "moves-toward", objects: [id, other], frame });
    }
  }
  return events.sort((a, b) => a.frame - b.frame);
}
