export type { Frame, View } from "./draw-clip.js";
export type { Episode, EpisodeResult, Experiment } from "./episodes/episode.js";
export type { Briefing } from "./episodes/episode-prompt.js";
export { type EpisodeOptions, Lab, type LabOptions, type PresetSummary } from "./lab.js";
export { LIMITS } from "./limits.js";
export type { Place } from "./place.js";
export type { Problem, ProblemQuestion } from "./problem.js";
