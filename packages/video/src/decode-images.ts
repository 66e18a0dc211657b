import type { Size } from "./encode-video.js";
import type { FfmpegOptions } from "./ffmpeg-job.js";
import { IN_MICROSECONDS, LOG_FRAMES, loggedFrames } from "./frame-log.js";
import { readClip } from "./read-clip.js";
import { VideoError } from "./video-error.js";

/** `rgb` is raw: three bytes a pixel, row by row. `yuv420p` is raw too, as `encodeVideo` takes it. */
export type ImageFormat = "jpeg" | "png" | "rgb" | "yuv420p";

export interface ImageOptions extends FfmpegOptions {
  /** Larger frames shrink until their longer side is this many pixels. */
  maxSide?: number | undefined;
  /** The default is `jpeg`. */
  format?: ImageFormat | undefined;
}

export interface SampledFrame {
  /** Its place among the decoded frames. */
  index: number;
  /** Its decoded time, in seconds from the first frame. */
  time: number;
  size: Size;
  data: Uint8Array;
}

export const CODECS: Record<ImageFormat, string[]> = {
  jpeg: ["mjpeg", "-q:v", "3"],
  png: ["png"],
  rgb: ["rawvideo"],
  yuv420p: ["rawvideo"],
};

/** One upright image for each index, from one pass. `isBt709`: the clip is known to be yuv420p in limited-range BT.709. */
export async function decodeImages(
  file: string,
  indices: readonly number[],
  options: ImageOptions & { isBt709?: boolean },
): Promise<SampledFrame[]> {
  const { maxSide, format = "jpeg", isBt709 = false } = options;
  const stray = indices.find((index) => !Number.isInteger(index) || index < 0);
  if (stray !== undefined) throw new VideoError(`${file} has no frame ${stray}`);
  if (maxSide !== undefined && !(maxSide >= 1)) throw new VideoError(`Cannot shrink frames to ${maxSide} pixels`);
  const distinct = [...new Set(indices)].sort((a, b) => a - b);
  if (distinct.length === 0) return [];
  const filters = [
    `${IN_MICROSECONDS},setpts=PTS-STARTPTS`,
    `select='${isAmong(distinct)}'`,
    conversion(format, maxSide, isBt709),
    `setsar=1,${LOG_FRAMES}`,
    // One a second in and out, so that FFmpeg neither drops nor repeats a frame to keep a frame rate.
    "setpts=N/TB",
  ];
  const encoder = ["-c:v", ...CODECS[format], "-r", "1", "-frames:v", String(distinct.length)];
  const outputArgs = ["-vf", filters.join(), ...encoder, "-f", "image2", "-start_number", "0", "%d"];
  // FFmpeg would build the filters anew where the picture changes size, and they would count frames from 0 again.
  const { log, files } = await readClip(file, { inputArgs: ["-reinit_filter", "0"], outputArgs }, options);
  const logged = loggedFrames(log);
  return indices.map((index) => {
    const place = distinct.indexOf(index);
    const [frame, data] = [logged[place], files.get(String(place))];
    if (!frame || !data) throw new VideoError(`${file} has no frame ${index}`);
    return { index, ...frame, data };
  });
}

/** The filters that give a frame its size and its format's colours. */
export function conversion(format: ImageFormat, maxSide: number | undefined, isBt709: boolean): string {
  const shrink = maxSide === undefined || maxSide === Infinity ? "1" : `min(1,${maxSide}/max(iw*sar,ih))`;
  const size = `w='max(1,round(iw*sar*${shrink}))':h='max(1,round(ih*${shrink}))'`;
  const scale = `scale=${size}:flags=bicubic+accurate_rnd+full_chroma_int`;
  if (format !== "jpeg") return `${scale},format=${format === "yuv420p" ? format : "rgb24"}`;
  // A JPEG is always read as full-range BT.601, whatever the video was. The way through RGB suits any video, and
  // takes half as long again.
  return isBt709
    ? `colormatrix=bt709:bt601,${scale}:out_range=pc,format=yuvj420p`
    : `${scale},format=rgb24,scale=out_color_matrix=bt601:out_range=pc,format=yuvj420p`;
}

/** A binary search in FFmpeg's expression language, which limits how deep an expression may nest. */
function isAmong(sorted: readonly number[]): string {
  if (sorted.length === 1) return `eq(n,${sorted[0]})`;
  const middle = sorted.length >> 1;
  return `if(lt(n,${sorted[middle]}),${isAmong(sorted.slice(0, middle))},${isAmong(sorted.slice(middle))})`;
}
