import { type Consensus, DEFINITION_NAMES, type QuestionPlan, STANDARD_TEMPLATES } from "@hvcr/qa-templates";
import { COLORS, MATERIALS, SHAPES, WORLDS } from "@hvcr/schemas";
import { BINDING, DEFINITIONS, FORCING } from "./binding-schema.js";
import type { Contrast, Scenario, Situation } from "./scenario.js";
import type { CameraSettings, ObjectSettings, ScenerySettings, SceneSettings } from "./settings.js";
import { ANY, BOOLEAN, DATA, FUNCTION, fields, ID, listOf, mapOf, NUMBER, TEXT, when } from "./shape-checker.js";

const ref = (name: string): object => ({ $ref: `#/definitions/${name}` });
const LIST = listOf(ANY);
const SHARE = { ...NUMBER, minimum: 0, maximum: 1, errorMessage: "must be from 0 to 1" };
const AMOUNT = { ...NUMBER, minimum: 0, errorMessage: "must be 0 or more" };

/** A scene outside these ranges could be simulated, but not read back from a dataset. */
const SCENE = fields<SceneSettings>({
  seconds: { ...NUMBER, minimum: 1, errorMessage: "must be 1 or more" },
  damping: { ...NUMBER, minimum: 0, exclusiveMaximum: 1, errorMessage: "must be at least 0 and less than 1" },
  restitution: SHARE,
  rollingFriction: SHARE,
  friction: AMOUNT,
  clearance: AMOUNT,
  spins: BOOLEAN,
});

const CAMERA = fields<CameraSettings>({
  azimuth: NUMBER,
  elevation: { ...NUMBER, exclusiveMinimum: 0, exclusiveMaximum: 90, errorMessage: "must be between 0 and 90 degrees" },
  position: ref("Vector3"),
  target: ref("Vector3"),
  fov: NUMBER,
});

const OBJECT = fields<ObjectSettings>({
  shape: when({ type: "array" }, listOf({ enum: SHAPES }), { enum: SHAPES }),
  color: { enum: COLORS },
  material: { enum: MATERIALS },
  size: when({ type: "array" }, ref("Vector3"), NUMBER),
  mass: NUMBER,
  name: TEXT,
  entersView: BOOLEAN,
});

const RANGED = listOf(when({ type: "object" }, fields({ cause: ANY, mayBeHeld: listOf(TEXT) })));

const PLAN = fields<QuestionPlan>({
  description: LIST,
  identification: RANGED,
  attribution: LIST,
  individualEffect: listOf(fields({ force: ANY, agent: TEXT, outcome: ANY })),
  counterfactual: LIST,
  sufficient: RANGED,
  necessary: LIST,
  actualCause: LIST,
  definition: { enum: DEFINITION_NAMES },
  responsibility: LIST,
  queries: LIST,
});

const SITUATION = {
  model: ANY,
  stage: FUNCTION,
  filters: LIST,
  evidence: LIST,
  consensus: fields<Consensus>({ source: TEXT, judgments: mapOf(BOOLEAN) }),
};

const QUESTIONS = { variables: mapOf(ref("Binding")), plan: ref("Plan") };
const PUBLISHABLE = { ...QUESTIONS, scene: SCENE, stage: FUNCTION, evidence: LIST, stagings: mapOf(FORCING) };

const SCENARIO = fields<Scenario>(
  {
    ...SITUATION,
    ...PUBLISHABLE,
    id: ID,
    world: { enum: WORLDS },
    roles: listOf(TEXT),
    objects: mapOf(when(DATA, OBJECT)),
    scenery: mapOf(fields<ScenerySettings>({ name: { ...TEXT, minLength: 1 }, color: { enum: COLORS } }, ["name"])),
    camera: CAMERA,
    sweep: mapOf({ ...listOf(NUMBER), minItems: 1, errorMessage: "must be a list of numbers" }),
    layOut: FUNCTION,
    checkedWorlds: LIST,
    published: fields<NonNullable<Scenario["published"]>>(PUBLISHABLE),
    questionStyle: TEXT,
    templates: fields(Object.fromEntries(Object.keys(STANDARD_TEMPLATES).map((type) => [type, ANY]))),
    questionTypes: LIST,
    contrasts: listOf(
      fields<Contrast>({ ...QUESTIONS, id: ID, nearMiss: fields<Situation>(SITUATION), swap: listOf(TEXT) }, ["id"]),
    ),
  },
  ["id", "roles", "model", "variables", "stage", "filters", "plan"],
);

/** The shape of a scenario's declaration. */
export const SCENARIO_SCHEMA: object = { ...SCENARIO, definitions: { ...DEFINITIONS, Binding: BINDING, Plan: PLAN } };
