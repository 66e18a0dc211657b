// A clip's picture alone, in the one form that every browser plays and every provider takes: an MP4 of H.264 in
// yuv420p, of one size and in standard colours, whose first frame is at time 0. It has no sound, subtitles or tags.
import { type DecodedClip, decodeClip } from "./decode-clip.js";
import { BT709 } from "./encode-video.js";
import type { FfmpegOptions } from "./ffmpeg-job.js";
import { IN_MICROSECONDS, type LoggedFrame } from "./frame-log.js";
import { normalClip } from "./normal-clip.js";
import { readClip } from "./read-clip.js";
import { VideoError } from "./video-error.js";

/** Titles and chapters could tell a model what happens, and a phone's tags say where it was. */
const BARE_MP4 = ["-map_metadata", "-1", "-map_chapters", "-1", "-fflags", "+bitexact", "-movflags", "+faststart"];

const TO_BT709: Record<DecodedClip["colours"], string[]> = {
  standard: [],
  wide: ["zscale=p=bt709:t=bt709:m=bt709:r=tv"],
  // White is 203 nits in HDR (ITU-R BT.2408). The Möbius curve leaves darker tones alone and compresses the highlights.
  hdr: [
    // Some files name only their transfer curve, and zscale refuses what it is not told.
    "setparams=colorspace=bt2020nc:color_primaries=bt2020",
    "zscale=t=linear:npl=203,format=gbrpf32le,zscale=p=bt709",
    "tonemap=mobius:param=0.6:desat=0:peak=4.9",
    "zscale=t=bt709:m=bt709:r=tv",
  ],
};

/** The whole clip, normalised, with the frame times that `probeVideo` gives. One that is normal already is copied. */
export async function stripAudio(file: string, options: FfmpegOptions = {}): Promise<Uint8Array> {
  if (await normalClip(file, options)) return write(file, ["-c:v", "copy"], options);
  return write(file, reencode(await decodeClip(file, options)), options);
}

export interface TrimOptions extends FfmpegOptions {
  /** The places, among the decoded frames, of the first and the last to keep. */
  first: number;
  last: number;
}

/** Part of a clip, normalised. Frames keep their intervals. */
export async function trimVideo(file: string, { first, last, ...options }: TrimOptions): Promise<Uint8Array> {
  const { frames, colours } = await decodeClip(file, options);
  const [start, ...rest] = frames.slice(first, last + 1);
  if (!start || first < 0) throw new VideoError(`${file} has no frame ${first}`);
  return write(file, reencode({ frames: [start, ...rest], colours }), options);
}

/** Encodes just these frames, upright. Where they differ in size, the smaller are fitted into the largest. */
function reencode({ frames, colours }: DecodedClip): string[] {
  const microseconds = ({ time }: LoggedFrame): number => Math.round(time * 1e6);
  const [start, end] = [microseconds(frames[0]), microseconds(frames.at(-1) ?? frames[0]) + 1];
  const largest = frames.map(({ size }) => size).reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
  // H.264 in yuv420p needs even sides.
  const [width, height] = [largest.width, largest.height].map((side) => side + (side % 2));
  const fitted = `w='2*round(min(${width},${height}*dar)/2)':h='2*round(min(${height},${width}/dar)/2)'`;
  const chain = [
    `${IN_MICROSECONDS},trim=start_pts=${start}:end_pts=${end},setpts=PTS-(${start})`,
    // zscale, too, needs even sides.
    ...(colours === "standard" ? [] : [`scale=${fitted}`, ...TO_BT709[colours]]),
    `scale=${fitted}:out_color_matrix=bt709:out_range=tv,format=yuv420p`,
    `pad=${width}:${height}:-1:-1,setsar=1`,
  ];
  // Without these two, FFmpeg would move the frames of a variable rate onto a regular grid.
  const timing = ["-vsync", "passthrough", "-enc_time_base", "1:90000"];
  const codec = ["-c:v", "libx264", "-threads", "1", "-preset", "veryfast", "-crf", "18"];
  return ["-vf", chain.join(), ...timing, ...codec, ...BT709];
}

async function write(file: string, codec: readonly string[], options: FfmpegOptions): Promise<Uint8Array> {
  const { files } = await readClip(file, { outputArgs: [...codec, ...BARE_MP4, "out.mp4"] }, options);
  return files.get("out.mp4") as Uint8Array;
}
