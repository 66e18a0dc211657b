import { type Camera, rounded } from "@hvcr/schemas";
import { sceneOf } from "../scene-of.js";
import type { Shot } from "../throws/shots.js";
import { closestCamera } from "../view/cameras.js";
import { isPerched } from "../view/is-perched.js";
import { Worlds } from "../worlds/worlds.js";
import { allWithout, passesGlance } from "./screen.js";
import type { Stage } from "./stage.js";

/** How many takes to try, and the metres by which each may move a ball's start along each axis of the floor. */
const TAKES = 4;
const SHIFT = 0.01;

/**
 * The whole scene as its video will show it, and a camera through which that can be read. What falls is steady, but just
 * where things come to rest is chance. So a take that ends badly is tried again, which costs far less than a new search.
 */
export function findTake(shots: readonly Shot[], stage: Stage): { worlds: Worlds; camera: Camera } | undefined {
  const { layout, engines, random } = stage;
  const shift = (metres: number): number => rounded(metres + random.between(-SHIFT, SHIFT));
  for (let take = 0; take < TAKES; take++) {
    const shifted = shots.map(
      ({ position: [x, y, z], ...shot }): Shot => ({ ...shot, position: [shift(x), shift(y), z] }),
    );
    const worlds = new Worlds(sceneOf(layout, take === 0 ? shots : shifted), {
      engines,
      noise: random.fork("replays"),
      bearing: layout.bearing,
    });
    if (take === 0 && !passesGlance(worlds, allWithout(worlds), stage)) return undefined;
    const video = worlds.whole();
    const camera = worlds.balls.some((ball) => isPerched(video, ball)) ? undefined : closestCamera(video, stage.camera);
    if (camera) return { worlds, camera };
  }
  return stage.reject("the video cannot be read");
}
