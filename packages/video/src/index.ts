export { checkFfmpeg } from "./check-ffmpeg.js";
export type { ImageFormat, ImageOptions, SampledFrame } from "./decode-images.js";
export { encodeJpegs } from "./encode-jpegs.js";
export { type EncodeOptions, encodeVideo, type Size, type X264Preset } from "./encode-video.js";
export type { FfmpegOptions } from "./ffmpeg-job.js";
export { stripAudio, type TrimOptions, trimVideo } from "./normalise-clip.js";
export { probeVideo, type VideoProbe } from "./probe-video.js";
export {
  type FrameChoice,
  type SampleOptions,
  sampleFrames,
} from "./sample-frames.js";
export { type SampledVideo, type SampleVideoOptions, sampleVideo } from "./sample-video.js";
export { VideoError } from "./video-error.js";
