export type { Usage } from "../outcomes/usage.js";
export { chooseFrames } from "./choose-frames.js";
export { type Account, accountOf } from "./conditions/account.js";
export type { Prompting, Style } from "./conditions/prompting.js";
export type { FewShot } from "./conditions/worked-examples.js";
export type { PaidCall, Spending } from "./cost/ledger.js";
export type { Price } from "./cost/price.js";
export { describeFrames, loadMedia, type Media, type MediaLoader, NO_MEDIA } from "./load-media.js";
export { type LoadOptions, loadModel } from "./models/load-model.js";
export { framesWithTimes } from "./models/message-parts.js";
export {
  CallError,
  type Effort,
  type Frame,
  type ModelReply,
  type ModelRequest,
  type ModelResult,
  type OutOfScope,
  type VideoModel,
} from "./models/model.js";
export type { ProviderOptions } from "./models/provider-model.js";
export type { DataBaseline, NamedBaselines, Replier } from "./models/replier.js";
export { outOfScope, type Scope } from "./models/scope.js";
export { type Plan, type PlanOptions, planEvaluation } from "./plan-evaluation.js";
export { type Preview, previewEvaluation } from "./preview-evaluation.js";
export { buildPrompt, readPrompt } from "./prompt.js";
export { type RunOptions, type RunSummary, runEvaluation } from "./run-evaluation.js";
export { OtherRunError, RunFolder, readEarlierRun } from "./run-folder.js";
export { readSpending, runRepeats } from "./run-repeats.js";
export { resolveView, showsEvents, type VideoView } from "./view.js";
