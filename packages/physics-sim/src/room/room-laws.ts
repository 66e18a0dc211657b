import type { ObjectRef } from "@hvcr/schemas";
import { forecastApproach } from "../forecast.js";
import type { Rollout } from "../rollout.js";
import type { WorldLaws } from "../world-laws.js";
import { solidGap } from "./solid-gap.js";

/** Seconds between looks ahead. A push that goes on, as between dominoes, changes a course with no new collision. */
const REVIEW = 0.2;

export const roomLaws: WorldLaws = {
  // Fallen things rock and settle against each other at less.
  slowestCourse: 0.1,
  gap: solidGap,
  closestApproach: (rollout, object, other, frame) => forecastApproach(rollout, object, other, frame, solidGap),
  changesCourse,
};

function changesCourse(rollout: Rollout, object: ObjectRef, frame: number): boolean {
  const isMoving = rollout.isMoving(object, frame);
  if (isMoving !== rollout.isMoving(object, frame - 1)) return true;
  if (!isMoving) return false;
  const contacts = [...rollout.collisions(object), ...rollout.sceneryContacts(object)];
  return frame % Math.ceil(REVIEW * rollout.scene.fps) === 0 || contacts.some((contact) => contact.frame === frame);
}
