import { type FfmpegJob, type FfmpegOptions, firstError } from "./ffmpeg-job.js";
import { runFfmpeg } from "./run-ffmpeg.js";
import { VideoError } from "./video-error.js";

export interface Size {
  width: number;
  height: number;
}

export type X264Preset = "ultrafast" | "superfast" | "veryfast" | "faster" | "fast" | "medium" | "slow";

export interface EncodeOptions extends FfmpegOptions {
  size: Size;
  fps: number;
  /** One of x264's own presets, untuned. The default is `ultrafast`, tuned for a fixed camera. */
  preset?: X264Preset | undefined;
}

const MAX_SIDE = 4096;

/** A constant quantiser needs no look-ahead. On a mostly still picture it also gives smaller files than a constant rate factor. */
const TUNED = ["-preset", "ultrafast", "-qp", "20"];
export const BT709 = ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv"];

/**
 * Encodes yuv420p frames (BT.709, limited range) as an H.264 MP4. The same frames give the same bytes.
 * Frames are pulled one at a time on the calling thread, so the iterable may reuse one buffer.
 *
 * @example
 * const gray = new Uint8Array(960 * 540 * 1.5).fill(128);
 * const mp4 = await encodeVideo([gray, gray], { size: { width: 960, height: 540 }, fps: 25 });
 */
export async function encodeVideo(frames: Iterable<Uint8Array>, options: EncodeOptions): Promise<Uint8Array> {
  const { size, fps, preset } = options;
  const result = await runFfmpeg(
    {
      ...rawInput(frames, size, fps),
      outputArgs: [
        // x264's output depends on its thread count, which by default depends on the machine.
        ...["-c:v", "libx264", "-threads", "1"],
        ...(preset ? ["-preset", preset] : TUNED),
        ...BT709,
        ...["-fflags", "+bitexact", "-movflags", "+faststart", "out.mp4"],
      ],
    },
    options,
  );
  const mp4 = result.files.get("out.mp4");
  if (result.succeeded && mp4) return mp4;
  throw new VideoError(`${options.ffmpeg ?? "FFmpeg"} could not encode H.264: ${firstError(result)}`);
}

/** The input of a job that reads yuv420p frames, in limited-range BT.709. */
export function rawInput(frames: Iterable<Uint8Array>, size: Size, fps: number): Omit<FfmpegJob, "outputArgs"> {
  const dimensions = `${size.width}x${size.height}`;
  if (![size.width, size.height].every((side) => side % 2 === 0 && side >= 2 && side <= MAX_SIDE)) {
    throw new VideoError(`Cannot encode ${dimensions}: width and height must be even numbers from 2 to ${MAX_SIDE}`);
  }
  return {
    inputArgs: ["-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", dimensions, "-framerate", String(fps), ...BT709],
    input: { chunks: checked(frames, size) },
  };
}

/** FFmpeg would take frames of another size without complaint, and shear the picture. */
function* checked(frames: Iterable<Uint8Array>, { width, height }: Size): Generator<Uint8Array> {
  const bytes = width * height * 1.5;
  let count = 0;
  for (const frame of frames) {
    if (frame.length !== bytes) {
      throw new VideoError(
        `Frame ${count} has ${frame.length} bytes, but ${width}x${height} in yuv420p takes ${bytes}`,
      );
    }
    count++;
    yield frame;
  }
  if (count === 0) throw new VideoError("There are no frames to encode");
}
