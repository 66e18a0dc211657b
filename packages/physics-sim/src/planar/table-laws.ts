import type { ObjectRef } from "@hvcr/schemas";
import { isSolid } from "../engine.js";
import { forecastApproach, SHORTEST_STRIDE } from "../forecast.js";
import type { Rollout } from "../rollout.js";
import { distance, length, scale } from "../vector.js";
import type { WorldLaws } from "../world-laws.js";
import { gap, gapOnTable } from "./gap.js";
import { slide, speedAfter } from "./sliding.js";

/** m/s. Well above the error of the closed form over one frame, and well below any push that a viewer could see. */
const COURSE_CHANGE = 0.02;

export const tableLaws: WorldLaws = {
  slowestCourse: 0,
  gap: gapOnTable,
  closestApproach,
  changesCourse,
};

/** The closed form serves unless there is a wall to bounce off, or a cube's outline turns. */
function closestApproach(rollout: Rollout, a: ObjectRef, b: ObjectRef, frame: number): number {
  const turns = (object: ObjectRef): boolean =>
    rollout.object(object).shape === "cube" && rollout.pose(object, frame).spin !== undefined;
  const isPlain = !rollout.scenery(b) && !rollout.trajectory.scenery.some(isSolid) && !turns(a) && !turns(b);
  return isPlain ? slidingApproach(rollout, a, b, frame) : forecastApproach(rollout, a, b, frame, gapOnTable);
}

function slidingApproach(rollout: Rollout, a: ObjectRef, b: ObjectRef, frame: number): number {
  const { physics, fps, frameCount } = rollout.scene;
  const [first, second] = [rollout.footprint(a, frame), rollout.footprint(b, frame)];
  const [firstPose, secondPose] = [rollout.pose(a, frame), rollout.pose(b, frame)];
  let closest = Number.POSITIVE_INFINITY;
  for (let seconds = 0; seconds <= (frameCount - 1 - frame) / fps; ) {
    const [one, other] = [slide(firstPose, seconds, physics), slide(secondPose, seconds, physics)];
    const apart = gap({ ...first, position: one.position }, { ...second, position: other.position });
    if (apart <= 0) return 0;
    closest = Math.min(closest, apart);
    // Objects only slow down, so the gap cannot close within this stride. A quarter of it also finds the minimum well.
    seconds += Math.max(apart / 4, SHORTEST_STRIDE) / (length(one.velocity) + length(other.velocity));
  }
  return closest;
}

function changesCourse(rollout: Rollout, object: ObjectRef, frame: number): boolean {
  const before = rollout.pose(object, frame - 1).velocity;
  const speed = length(before);
  const kept = speed === 0 ? 0 : speedAfter(speed, 1 / rollout.scene.fps, rollout.scene.physics) / speed;
  return distance(rollout.pose(object, frame).velocity, scale(before, kept)) > COURSE_CHANGE;
}
