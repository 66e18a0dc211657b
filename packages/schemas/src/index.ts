export type { AnnotatedEvent, AnswerOverride, BuiltAnnotation, Clip, Episode, Time } from "./annotation.js";
export type { Condition } from "./condition.js";
export { type DocumentParser, documentParser } from "./document-parser.js";
export type { SceneFormat1, TrajectoryFormat1 } from "./format-1.js";
export { FORMAT_VERSION, formatVersionOf, laterFormatProblem } from "./format-version.js";
export { degrees, type Quaternion, radians, rounded, type Vector2, type Vector3 } from "./geometry.js";
export { FLOOR_RULE, groundRules, RULES_VERSION } from "./ground-rules.js";
export type { HumanChoices, HumanRatings, Scale } from "./human-responses.js";
export { InputError } from "./input-error.js";
export type { ObjectRef, PhysicalIntervention } from "./intervention.js";
export {
  expectedRating,
  isJudgment,
  withoutInstructions,
} from "./judgment.js";
export { LOOK_NAMES, type LookName } from "./look.js";
export {
  ALL_COLORS,
  type Appearance,
  type CastMember,
  COLORS,
  type Color,
  describeObject,
  MATERIALS,
  type Material,
  type ObjectId,
  SHAPES,
  type Shape,
} from "./objects.js";
export { parseQuestion, parseReply, parseScene, parseTrajectory } from "./parse.js";
export type { Query, QueryEvent } from "./query.js";
export {
  type AnswersByDefinition,
  type Basis,
  CLOSE_CALL,
  type Letter,
  optionIndex,
  optionLetter,
  PARTS,
  type Part,
  type Question,
  SETTINGS,
  type Setting,
  SPLITS,
  type Split,
  type TimeWindow,
  type VideoId,
} from "./question.js";
export {
  type BuiltInType,
  DEFINITIONS,
  type DefinitionKey,
  isBuiltInType,
  isControl,
  QUESTION_TYPES,
  type QuestionFormat,
  type QuestionType,
  type QuestionTypeInfo,
  RUNGS,
  type Rung,
  typesAmong,
} from "./question-types.js";
export { type Random, seeded } from "./random.js";
export type { Reply } from "./reply.js";
export { type Physics, type Scene, type SceneObject, WORLDS, type World } from "./scene.js";
export { SCENERY_KINDS, type Scenery, type SceneryKind } from "./scenery.js";
export { type SchemaProblem, schemaChecker } from "./schema-checker.js";
export { isSetQuestion, noneIndex, possibleSets } from "./set-question.js";
export { subsetsOf } from "./subsets.js";
export type { Camera, Collision, Pose, SceneryContact, Trajectory, TrajectoryObject } from "./trajectory.js";
