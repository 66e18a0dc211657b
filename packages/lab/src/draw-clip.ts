import { chooseFrames } from "@hvcr/eval/run";
import { loadSimulator } from "@hvcr/physics-sim";
import { DEFAULT_SIZE, renderFrames } from "@hvcr/renderer";
import type { ObjectId } from "@hvcr/schemas";
import { encodeJpegs } from "@hvcr/video";
import type { Clip } from "./clip.js";
import { LIMITS } from "./limits.js";

/** What is drawn of a video. */
export interface View {
  /** A frame's width in pixels, at most. Default 512. */
  maxSide?: number;
  /** How many, evenly spaced. By default, as many as the video needs. */
  frames?: number;
}

export interface Frame {
  /** Seconds. */
  time: number;
  jpeg: Uint8Array;
}

/** The frames that `hvcr eval` would choose, of the clip's scene without some objects, from the clip's own camera. */
export async function drawClip(clip: Clip, removed: readonly ObjectId[], view: View): Promise<Frame[]> {
  const { scene, camera, look } = clip;
  const { maxSide = LIMITS.maxSide.usual, frames: count = clip.frames } = view;
  const simulator = await loadSimulator();
  const { trajectory } = simulator(scene, { interventions: removed.map((object) => ({ kind: "remove", object })) });
  const times = trajectory.poses.map((_, frame) => frame / scene.fps);
  const frames = chooseFrames(times, count);
  const even = (pixels: number): number => 2 * Math.floor(pixels / 2);
  const size = { width: even(maxSide), height: even((maxSide * DEFAULT_SIZE.height) / DEFAULT_SIZE.width) };
  const jpegs = await encodeJpegs(renderFrames({ ...trajectory, camera }, { size, look, frames }), { size });
  return jpegs.map((jpeg, at) => ({ time: times[frames[at] as number] as number, jpeg }));
}
