export type { ModelDocument } from "@hvcr/causal-model";
export {
  allOf,
  anyOf,
  closestApproach,
  collidesOnlyWith,
  defineFilter,
  type Filter,
  inOrder,
  onCollisionCourse,
  onlyCollisions,
  type Pair,
  type PhysicalIntervention,
  type Rejection,
  type Rollout,
  sameFrame,
  untouched,
} from "@hvcr/physics-sim";
export { add, along } from "@hvcr/physics-sim/vector";
export {
  type CausalQuestion,
  type Clause,
  type Consensus,
  ModelAnswers,
  matchQuestions,
  type Phrase,
  type QuestionPlan,
  questionRows,
  STANDARD_TEMPLATES,
  type Templates,
} from "@hvcr/qa-templates";
export { type Condition, degrees, type Random, radians, seeded, subsetsOf, type Vector2 } from "@hvcr/schemas";
export { type BooleanModel, booleanModel, STRUCTURES, type Structure } from "@hvcr/structures";
export { type AcceptedScene, acceptScene, isRejection } from "./accept-scene.js";
export { asPublished } from "./as-published.js";
export type { Block, Span } from "./base-stage.js";
export { type Binding, collides, enters, happensIn, isPresent, moves, movesToward, topples } from "./binding.js";
export type { SimulatedWorld } from "./candidate.js";
export { DISTRACTOR_ROLES } from "./cast.js";
export { type CheckOptions, checkScenario, type ScenarioReport, type SearchReport } from "./check-scenario.js";
export { contactSheet } from "./contact-sheet.js";
export { CLEAR_INTERVAL, FPS, PHYSICS, WIDTH } from "./conventions.js";
export { definePack, KIT_VERSION } from "./define-pack.js";
export { defineScenario } from "./define-scenario.js";
export { describeScene, type SceneDescription, type SceneEvent } from "./describe-scene.js";
export {
  type Evidence,
  passesThroughSpot,
  passesWideOfSpot,
  type Sighting,
  stopsShortOfSpot,
  wouldMiss,
} from "./evidence.js";
export type { FailedWorld } from "./failed-world.js";
export { findScene, findScenes, SearchError, type SearchOptions, type SearchResult } from "./find-scenes.js";
export type { Aim, Forcing } from "./forcing.js";
export { listContacts, plotPaths } from "./plot-paths.js";
export { describeRejections, type RejectionCount } from "./rejection-tally.js";
export { DOMINO, type Row, type Spot } from "./room/dominoes.js";
export type { Approach, RoomStage, RoomStrike, Standing } from "./room/room-stage.js";
export type { Route } from "./room/routes.js";
export type { Contrast, Pack, RoomScenario, Scenario, Situation } from "./scenario.js";
export { ScenarioError } from "./scenario-error.js";
export type { CameraSettings, ObjectSettings, ScenerySettings, SceneSettings } from "./settings.js";
export { type Subject, siblingsOf } from "./siblings.js";
export type { UnaskedQuestion } from "./stage-questions.js";
export type { StagedScene } from "./staged-scene.js";
export { type SweepPoint, sweepPoints } from "./sweep.js";
export { type AimOptions, aimAt, launchHarder } from "./table/launches.js";
export type { Arrival, Miss, Stage, Strike } from "./table/stage.js";
