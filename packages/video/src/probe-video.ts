import { decodeClip } from "./decode-clip.js";
import type { Size } from "./encode-video.js";
import type { FfmpegOptions } from "./ffmpeg-job.js";

export interface VideoProbe {
  /** Of the first frame, as a player shows it: upright, with square pixels. */
  size: Size;
  /** When each frame appears, in seconds from the first. */
  frameTimes: number[];
  /** Seconds, with the last frame taken to last as long as the typical one. */
  duration: number;
}

/**
 * Decodes a whole clip to learn its size and times, because the headers of edited clips are often wrong.
 * A clip that is cut short or damaged is a `VideoError`.
 */
export async function probeVideo(file: string, options: FfmpegOptions = {}): Promise<VideoProbe> {
  const { frames } = await decodeClip(file, options);
  return probeOf(
    frames[0].size,
    frames.map(({ time }) => time - frames[0].time),
  );
}

/** `times` are in seconds from the first frame, in order. They are kept to the microsecond. */
export function probeOf(size: Size, times: readonly number[]): VideoProbe {
  const frameTimes = times.map((time) => Number(time.toFixed(6)));
  const gaps = frameTimes.slice(1).map((time, index) => time - (frameTimes[index] as number));
  const medianGap = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
  return { size, frameTimes, duration: Number(((frameTimes.at(-1) ?? 0) + medianGap).toFixed(6)) };
}
