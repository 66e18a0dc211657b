import { decodeImages, type ImageOptions, type SampledFrame } from "./decode-images.js";
import { probeVideo, type VideoProbe } from "./probe-video.js";
import { VideoError } from "./video-error.js";

export type FrameChoice =
  /** Places among the decoded frames, from 0. */
  | { indices: readonly number[] }
  /** Seconds from the first frame; each takes the nearest frame. The clip's `probe`, if at hand, saves a decode. */
  | { times: readonly number[]; probe?: VideoProbe | undefined };

export type SampleOptions = FrameChoice & ImageOptions;

/**
 * Gives one upright image for each time or index, in the order asked, from a single pass over the clip.
 *
 * @example
 * const frames = await sampleFrames("clip.mp4", { times: [0, 2.5, 5], maxSide: 512 });
 */
export async function sampleFrames(file: string, options: SampleOptions): Promise<SampledFrame[]> {
  if ("indices" in options) return decodeImages(file, options.indices, options);
  if (options.times.some(Number.isNaN)) throw new VideoError(`${file} has no frame at a time that is not a number`);
  const { frameTimes } = options.probe ?? (await probeVideo(file, options));
  const indices = options.times.map((time) => {
    const distance = (index: number): number => Math.abs((frameTimes[index] as number) - time);
    return frameTimes.reduce((nearest, _, index) => (distance(index) < distance(nearest) ? index : nearest), 0);
  });
  return decodeImages(file, indices, options);
}
