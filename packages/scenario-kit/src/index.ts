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
  MOST_VARIED,
  ModelAnswers,
  type Phrase,
  type QueryDraft,
  type QuestionModule,
  type QuestionPlan,
  STANDARD_TEMPLATES,
  simulatedVerdict,
  type Templates,
  type WorldReader,
  worldsOf,
} from "@hvcr/qa-templates";
export {
  type Condition,
  degrees,
  type QueryEvent,
  type Random,
  radians,
  SETTINGS,
  seeded,
  subsetsOf,
  type Vector2,
} from "@hvcr/schemas";
export { type BooleanModel, booleanModel, STRUCTURES, type Structure } from "@hvcr/structures";
export { type AcceptedScene, acceptScene, isRejection } from "./accept/accept-scene.js";
export { type SimulatedWorld, worldKey } from "./accept/candidate.js";
export type { FailedWorld } from "./accept/failed-world.js";
export {
  type Binding,
  collides,
  enters,
  happensIn,
  isPresent,
  moves,
  movesToward,
  topples,
} from "./declare/binding.js";
export { definePack, KIT_VERSION, type Pack } from "./declare/define-pack.js";
export { defineScenario } from "./declare/define-scenario.js";
export {
  type Evidence,
  passesThroughSpot,
  passesWideOfSpot,
  type Sighting,
  stopsShortOfSpot,
  wouldMiss,
} from "./declare/evidence.js";
export type { Aim, Forcing } from "./declare/forcing.js";
export type { Contrast, RoomScenario, Scenario, Situation } from "./declare/scenario.js";
export { ScenarioError } from "./declare/scenario-error.js";
export type { CameraSettings, ObjectSettings, ScenerySettings, SceneSettings } from "./declare/settings.js";
export { type Subject, siblingsOf } from "./declare/siblings.js";
export { asPublished } from "./describe/as-published.js";
export { describeScene, type SceneDescription, type SceneEvent } from "./describe/describe-scene.js";
export type { UnaskedQuestion } from "./describe/stage-questions.js";
export { type CheckOptions, checkScenario, type ScenarioReport, type SearchReport } from "./inspect/check-scenario.js";
export { contactSheet } from "./inspect/contact-sheet.js";
export { listContacts, plotPaths } from "./inspect/plot-paths.js";
export { contrastPreset } from "./preset/contrast.js";
export { definePreset } from "./preset/define-preset.js";
export type { EpisodeWorlds } from "./preset/episode-worlds.js";
export { paperPreset } from "./preset/paper.js";
export type { Preset, PresetJob, PresetQuestion, PresetRun, PresetVideo } from "./preset/preset.js";
export type { SceneEffect } from "./preset/scene-effect.js";
export { type StagingOptions, stageVideos } from "./preset/stage-videos.js";
export { tableEpisodes } from "./preset/table-episodes.js";
export { DOMINO, type Row, type Spot } from "./room/dominoes.js";
export type { Approach, RoomStage, RoomStrike, Standing } from "./room/room-stage.js";
export type { Route } from "./room/routes.js";
export { findScene, findScenes, SearchError, type SearchOptions, type SearchResult } from "./search/find-scenes.js";
export { describeRejections, type RejectionCount } from "./search/rejection-tally.js";
export { type SweepPoint, sweepPoints } from "./search/sweep.js";
export type { Block, Span } from "./stage/base-stage.js";
export { DISTRACTOR_ROLES } from "./stage/cast.js";
export { CLEAR_INTERVAL, FPS, PHYSICS, WIDTH } from "./stage/conventions.js";
export { renameObjects } from "./stage/rename-objects.js";
export type { StagedScene } from "./stage/staged-scene.js";
export { type AimOptions, aimAt, launchHarder } from "./table/launches.js";
export type { Arrival, Miss, Stage, Strike } from "./table/stage.js";
