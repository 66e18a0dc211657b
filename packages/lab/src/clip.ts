import { framesNeeded } from "@hvcr/dataset";
import { describeFrames, NO_MEDIA } from "@hvcr/eval/run";
import type { DescribedVideo } from "@hvcr/pipeline";
import type { Camera, LookName, Scene } from "@hvcr/schemas";

/** A video that has not been drawn. It is small enough to keep, since its trajectory is simulated again. */
export interface Clip {
  scene: Scene;
  camera?: Camera;
  look?: LookName;
  /** How many frames a model needs. */
  frames: number;
  level?: number;
  novel?: boolean;
}

export function clipOf({ item }: DescribedVideo): Clip {
  const { scene, camera, look, level, novel } = item;
  return { scene: scene as Scene, camera, look, frames: framesNeeded(item), level, novel };
}

/** What a prompt says of the frames before it, in the words of `hvcr eval`. */
export function describeClip({ scene }: Clip, frames: number): string {
  return frames === 0 ? NO_MEDIA : describeFrames(frames, scene.frameCount / scene.fps);
}
