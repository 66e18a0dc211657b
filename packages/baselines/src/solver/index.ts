export {
  type Explanation,
  explainStack,
  explainVideo,
  type StackExplanation,
  solverQuestions,
} from "./explain-video.js";
export type { TimedFrame } from "./frames.js";
export { auditSolverRun, type HardVideo, type SolverAudit } from "./hard-videos.js";
export { optionsChosen, solverModel } from "./solver-model.js";
export { type SolverQuery, solverQuery } from "./solver-query.js";
export { SolverThreads } from "./solver-threads.js";
export type { StackAnswer } from "./stacks/answer-stack.js";
export { imagineWorld } from "./stacks/imagine-falls.js";
export { reconstructStack, type StackReconstruction } from "./stacks/reconstruct-stack.js";
export { toldObserver } from "./stacks/told-observer.js";
export { answerQuery, type ImaginedWorld, type SolverAnswer } from "./table/answer-query.js";
export { type Reconstruction, reconstructScene } from "./table/reconstruct-scene.js";
