export type { BestQuantity } from "./floor/best-quantity.js";
export type { Cue } from "./floor/find-cues.js";
export { floorReplies, type Learner } from "./floor/floor-replies.js";
export { type Floor, type LearnerScores, measureFloor } from "./floor/measure-floor.js";
export { FAMILIES_FOR_A_CUE, type Siblings, siblingCue } from "./floor/sibling-cue.js";
export { NAMED_BASELINES } from "./named-baselines.js";
