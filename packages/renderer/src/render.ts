import type { Trajectory } from "@hvcr/schemas";
import { checkSize } from "./check-size.js";
import { RgbaPicture, YuvPicture } from "./raycast/pictures.js";
import { RayCaster } from "./raycast/ray-caster.js";
import { sceneGraph } from "./scene/scene-graph.js";
import { type RenderOptions, type Shot, shotOf } from "./shot.js";

/**
 * Draws every frame, or those in `frames`, as planar yuv420p, BT.709, limited range. Each step patches and yields
 * **the same buffer**, so leave it unchanged, and copy a frame that must outlive the next step.
 *
 * @example
 * const frames = Array.from(renderFrames(trajectory), (frame) => frame.slice());
 */
export function renderFrames(
  trajectory: Trajectory,
  { frames, ...options }: RenderOptions & { frames?: readonly number[] } = {},
): Iterable<Uint8Array> {
  const shot = shotOf(trajectory, options);
  checkSize(shot.size);
  return raycastFrames(shot, frames);
}

export function raycastFrames(shot: Shot, frames?: readonly number[]): Iterable<Uint8Array> {
  return {
    *[Symbol.iterator]() {
      const rayCaster = new RayCaster(sceneGraph(shot), new YuvPicture(shot.size));
      for (const frame of frames ?? shot.trajectory.poses.keys()) yield rayCaster.draw(frame);
    },
  };
}

export interface RenderFrameOptions extends RenderOptions {
  /** `rgba` (the default) is sRGB, four bytes a pixel. `yuv420p` gives the bytes that `renderFrames` does. */
  format?: "rgba" | "yuv420p";
}

/** Draws one frame whole, into a buffer of its own. */
export function renderFrame(
  trajectory: Trajectory,
  frame: number,
  { format = "rgba", ...options }: RenderFrameOptions = {},
): Uint8Array {
  const shot = shotOf(trajectory, options);
  checkSize(shot.size);
  const picture = format === "rgba" ? new RgbaPicture(shot.size) : new YuvPicture(shot.size);
  return new RayCaster(sceneGraph(shot), picture).draw(frame);
}
