import { CODECS, conversion } from "./decode-images.js";
import { rawInput, type Size } from "./encode-video.js";
import { type FfmpegOptions, firstError } from "./ffmpeg-job.js";
import { runFfmpeg } from "./run-ffmpeg.js";
import { VideoError } from "./video-error.js";

/**
 * Encodes the frames that `encodeVideo` takes as one JPEG each, in the quality that `sampleFrames` gives.
 *
 * @example
 * const [jpeg] = await encodeJpegs([new Uint8Array(512 * 288 * 1.5).fill(128)], { size: { width: 512, height: 288 } });
 */
export async function encodeJpegs(
  frames: Iterable<Uint8Array>,
  options: FfmpegOptions & { size: Size },
): Promise<Uint8Array[]> {
  const encoder = ["-vf", conversion("jpeg", undefined, true), "-c:v", ...CODECS.jpeg];
  const outputArgs = [...encoder, "-f", "image2", "-start_number", "0", "%d"];
  const result = await runFfmpeg({ ...rawInput(frames, options.size, 1), outputArgs }, options);
  if (!result.succeeded) throw new VideoError(`FFmpeg could not encode JPEG: ${firstError(result)}`);
  return Array.from({ length: result.files.size }, (_, at) => result.files.get(String(at)) as Uint8Array);
}
