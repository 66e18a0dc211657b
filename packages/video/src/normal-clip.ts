import type { FfmpegOptions } from "./ffmpeg-job.js";
import { IN_MICROSECONDS, LOG_FRAMES, loggedColours, loggedFrames } from "./frame-log.js";
import { probeOf, type VideoProbe } from "./probe-video.js";
import { readClip } from "./read-clip.js";

/** A row of FFmpeg's `framecrc` format: stream, decoding time, showing time, duration, size, checksum and any flags. */
const PACKET = /^0, *-?\d+, *(-?\d+),(?:.*\bF=(0x\w+))?/gm;
/** The flag of a frame that an edit list hides. Some players show it all the same. */
const HIDDEN = 0x4;

export interface NormalClip {
  /** As the packets tell it, with each taken for one frame. */
  probe: VideoProbe;
  /** Whether its tags say BT.709 in limited range, as those of `encodeVideo` do. */
  isBt709: boolean;
}

/**
 * Describes a clip whose picture can be copied as it is: H.264 in yuv420p from an MP4 or MOV, of one size, in standard
 * colours, starting at time 0, and with no hidden frames. Any other gives undefined. It decodes only the key frames,
 * where alone a size can change.
 */
export async function normalClip(file: string, options: FfmpegOptions): Promise<NormalClip | undefined> {
  const listPackets = ["-c:v", "copy", "-f", "framecrc", "packets"];
  const logKeyFrames = ["-map", "0:V:0", "-vf", `${IN_MICROSECONDS},${LOG_FRAMES}`, "-f", "null", "-"];
  const { log, files } = await readClip(
    file,
    { inputArgs: ["-skip_frame", "nokey"], outputArgs: [...listPackets, ...logKeyFrames] },
    options,
  );
  const table = new TextDecoder().decode(files.get("packets"));
  const packets = [...table.matchAll(PACKET)].map(([, time, flags]) => ({ time: Number(time), flags: Number(flags) }));
  const keyFrames = loggedFrames(log);
  const size = keyFrames[0]?.size;
  const isNormal =
    size !== undefined &&
    keyFrames.every((frame) => frame.size.width === size.width && frame.size.height === size.height) &&
    // An AVI stores no showing times, so its frames would be copied in the order of their decoding.
    log.some((line) => line.includes("Input #0, mov,")) &&
    /^#codec_id 0: h264$/m.test(table) &&
    log.some((line) => /^\[Parsed_showinfo.* fmt:yuvj?420p /.test(line)) &&
    loggedColours(log) === "standard" &&
    packets[0]?.time === 0 &&
    packets.every(({ time, flags }) => time >= 0 && !(flags & HIDDEN));
  if (!isNormal) return undefined;

  const [, seconds, ticks] = /^#tb 0: (\d+)\/(\d+)$/m.exec(table) ?? [];
  const times = packets.map(({ time }) => (time * Number(seconds)) / Number(ticks)).sort((a, b) => a - b);
  const tags = log.filter((line) => /^\[Parsed_showinfo.*color_space:/.test(line));
  return {
    probe: probeOf(size, times),
    isBt709: tags.length > 0 && tags.every((line) => line.includes("color_range:tv color_space:bt709 ")),
  };
}
