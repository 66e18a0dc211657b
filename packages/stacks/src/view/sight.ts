import { solidOf, type TrajectoryGeometry, viewpointOf, visibility } from "@hvcr/camera";
import { addScaled, direction } from "@hvcr/camera/geometry";
import { DEFAULT_LOOK, LOOKS } from "@hvcr/renderer/looks";
import type { Camera, ObjectId, Pose, TrajectoryObject } from "@hvcr/schemas";

/** The least share of a thing's outline that must show. A block in a stack has already lost its top. */
const SHOWN = { block: 0.4, ball: 0.62, shadow: 0.5 };

/** With its start, two sightings on the way give a ball's course, and a third makes it sure. */
const SIGHTINGS = 3;

/** It stands for a ball's shadow on the floor. Its id is no object's. */
const PATCH: TrajectoryObject = { id: 99, color: "gray", material: "rubber", shape: "cube", size: [0.4, 0.4, 0.01] };

/** What a viewer can make out through a camera. */
export class Sight {
  constructor(
    readonly view: TrajectoryGeometry,
    readonly camera: Camera,
  ) {}

  sees(id: ObjectId, frame: number): boolean {
    const least = solidOf(this.view, id, frame).form === "sphere" ? SHOWN.ball : SHOWN.block;
    return visibility(this.view, this.camera, id, frame).shown >= least;
  }

  /** Whether some frames of a ball's flight show its course, and one of them its shadow, which tells how far away it is. */
  follows(ball: ObjectId, frames: readonly number[]): boolean {
    // Looking is costly, so it stops as soon as it has seen enough.
    let sightings = 0;
    const isSeenEnough = frames.some((frame) => this.sees(ball, frame) && ++sightings === SIGHTINGS);
    return isSeenEnough && frames.some((frame) => this.#seesShadow(ball, frame) && this.sees(ball, frame));
  }

  /** A scene does not depend on its look, so this goes by the default one's lamp. The others' are within 15° of it. */
  #seesShadow(ball: ObjectId, frame: number): boolean {
    const { view, camera } = this;
    const { azimuth, elevation } = LOOKS[DEFAULT_LOOK].lights.key;
    const toLamp = direction(viewpointOf(camera).azimuth + azimuth, elevation);
    const { x, y, z } = solidOf(view, ball, frame);
    const pose: Pose = {
      position: addScaled([x, y, z], toLamp, -z / toLamp[2]),
      orientation: [0, 0, 0, 1],
      velocity: [0, 0, 0],
    };
    const withPatch = { ...view, objects: [...view.objects, PATCH], poses: [[...(view.poses[frame] ?? []), pose]] };
    return visibility(withPatch, camera, PATCH.id, 0).shown >= SHOWN.shadow;
  }
}
