export { type GenerateOptions, type GenerateSummary, generate } from "./generate.js";
export type { Preset, Progress } from "./job.js";
export { type LoadedPack, loadPacks } from "./packs/load-packs.js";
export { type ServeQueueOptions, serveQueue } from "./queue/serve-queue.js";
export { type RenderVideoOptions, renderVideo } from "./render-video.js";
export { type Problem, type VerifyOptions, type VerifySummary, verify } from "./verify/verify.js";
