import { decodeImages, type ImageOptions, type SampledFrame } from "./decode-images.js";
import { normalClip } from "./normal-clip.js";
import { probeVideo, type VideoProbe } from "./probe-video.js";
import { VideoError } from "./video-error.js";

export interface SampleVideoOptions extends ImageOptions {
  /** Gives the places of the frames wanted, from when each frame appears. It may be called twice. */
  choose(frameTimes: readonly number[]): readonly number[];
}

export interface SampledVideo extends VideoProbe {
  frames: SampledFrame[];
}

/** Seconds. Times are kept to the microsecond, and may have been rounded either way. */
const SAME_TIME = 2e-6;

/**
 * `probeVideo` and then `sampleFrames`, at about half their cost. A normalised clip is decoded only once: its packets
 * give the times, and they are believed if the chosen frames decode at just those times.
 *
 * @example
 * const { duration, frames } = await sampleVideo("clip.mp4", { choose: (times) => [0, times.length - 1] });
 */
export async function sampleVideo(file: string, { choose, ...options }: SampleVideoOptions): Promise<SampledVideo> {
  const normal = await normalClip(file, options);
  if (normal) {
    const { probe, isBt709 } = normal;
    try {
      const frames = await decodeImages(file, choose(probe.frameTimes), { ...options, isBt709 });
      const isOnTime = ({ index, time }: SampledFrame): boolean =>
        Math.abs(time - (probe.frameTimes[index] as number)) < SAME_TIME;
      if (frames.every(isOnTime)) return { ...probe, frames };
    } catch (error) {
      // A packet may have held no frame. If the clip is at fault, the probe says how.
      if (!(error instanceof VideoError)) throw error;
    }
  }
  const probe = await probeVideo(file, options);
  return { ...probe, frames: await decodeImages(file, choose(probe.frameTimes), options) };
}
