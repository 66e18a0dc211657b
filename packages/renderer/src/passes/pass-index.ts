import { frustumOf, length, type PixelRays, pixelRays, subtract } from "@hvcr/camera/geometry";
import { type Instance, instancesOf } from "../instances.js";
import type { Shot } from "../shot.js";
import { MAX_DEPTH_STEPS } from "./scanlines.js";

/** `index.json`, which says how to read a video's passes. */
export interface PassIndex {
  width: number;
  height: number;
  frames: number;
  fps: number;
  /** The objects in the trajectory's order, then the scenery. `label` is the value of its pixels in the masks. */
  instances: (Instance & { label: number })[];
  /** The metres in one step of the depth pass. */
  depthUnit: number;
  /** A pixel shows the point `eye + depth × (first + column × across + row × down)`. */
  rays: PixelRays;
}

/** A pixel box as `[left, top, right, bottom]`, where right and bottom are one past the last. Null if nothing shows. */
export type Box = [number, number, number, number] | null;

/** `boxes.json`. Each box is around the pixels that show. */
export interface Boxes {
  /** `objects[frame][i]` belongs to the trajectory's `objects[i]`. */
  objects: Box[][];
  /** As each piece shows when no object is in the way. */
  scenery: Box[];
}

export function passIndex({ trajectory, camera, size }: Shot): PassIndex {
  // A millimetre, doubled until the steps reach half as far again as the camera's target.
  const needed = (1.5 * length(subtract(camera.position, camera.target))) / (MAX_DEPTH_STEPS / 1000);
  return {
    width: size.width,
    height: size.height,
    frames: trajectory.poses.length,
    fps: trajectory.fps,
    instances: instancesOf(trajectory).map((instance, index) => ({ label: index + 1, ...instance })),
    depthUnit: 2 ** Math.max(0, Math.ceil(Math.log2(needed))) / 1000,
    rays: pixelRays(frustumOf(camera, size), size),
  };
}
