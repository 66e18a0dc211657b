import type { Camera, ObjectId } from "@hvcr/schemas";
import { inFrame } from "./in-frame.js";
import type { TrajectoryGeometry } from "./solid-of.js";

export interface ViewEvent {
  type: "enter" | "leave";
  object: ObjectId;
  /** The first frame in which some of the object shows (`enter`) or none of it does (`leave`). */
  frame: number;
}

/** When objects enter and leave the camera's 16:9 view, in order of time. Being there from the start is no event. */
export function viewEvents(trajectory: TrajectoryGeometry, camera: Camera): ViewEvent[] {
  const events = trajectory.objects.flatMap(({ id }) => {
    const shown = trajectory.poses.map((_, frame) => inFrame(trajectory, camera, id, frame) !== "none");
    return shown.flatMap((now, frame): ViewEvent[] =>
      frame > 0 && now !== shown[frame - 1] ? [{ type: now ? "enter" : "leave", object: id, frame }] : [],
    );
  });
  return events.sort((a, b) => a.frame - b.frame);
}
