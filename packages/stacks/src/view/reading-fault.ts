import type { Rollout } from "@hvcr/physics-sim";
import type { Camera, ObjectId } from "@hvcr/schemas";
import { range } from "d3-array";
import { FRAME_STRIDE } from "../laws.js";
import { Sight } from "./sight.js";

/** Why a viewer could not read a whole rollout through a camera, if there is a reason. */
export function readingFault(rollout: Rollout, camera: Camera): string | undefined {
  const { trajectory, scene, lastFrame } = rollout;
  const sight = new Sight(trajectory, camera);
  const movesLate = (id: ObjectId): boolean =>
    range(lastFrame - FRAME_STRIDE, lastFrame + 1).some((frame) => rollout.isMoving(id, frame));
  for (const { id, shape } of scene.objects) {
    if (movesLate(id)) return "something is still moving at the end";
    if (!sight.sees(id, 0)) return "something is hidden at the start";
    if (shape === "cube" && !sight.sees(id, lastFrame)) return "a block is hidden at the end";
    if (shape === "sphere" && !sight.follows(id, flightFrames(rollout, id))) return "a ball's course cannot be seen";
  }
  return undefined;
}

/** The frames that a model is shown of a ball, between its setting off and its first hitting something or landing. */
export function flightFrames(rollout: Rollout, ball: ObjectId): number[] {
  const { size, startsAt = 0 } = rollout.object(ball);
  const isLanding = (frame: number): boolean => {
    const { position, velocity } = rollout.pose(ball, frame);
    return position[2] < size[2] && velocity[2] < 0;
  };
  const start = startsAt * rollout.scene.fps;
  const touches = [
    ...rollout.collisions(ball),
    ...rollout.sceneryContacts(ball).filter(({ frame }) => frame > start + 1),
  ];
  const end = Math.min(rollout.findFrame(isLanding) ?? rollout.lastFrame, ...touches.map(({ frame }) => frame));
  return range(0, end, FRAME_STRIDE).filter((frame) => frame > start);
}
