import { loadSimulator, type Rejection, type Rollout } from "@hvcr/physics-sim";
import { isDropped, type PlannedQuestion, type Story } from "@hvcr/qa-templates";
import type { Camera, Trajectory } from "@hvcr/schemas";
import { checkAgreement, checkDistractors } from "./agreement.js";
import { Candidate, type SimulatedWorld } from "./candidate.js";
import { dropContradictions } from "./contradictions.js";
import { observedWorlds } from "./observed-worlds.js";
import { checkOneTake } from "./one-take.js";
import { EVERY_WAY, findInstability, type Instability, KNIFE_EDGE, reliedWorlds } from "./robustness.js";
import type { Scenario } from "./scenario.js";
import { type Omission, type StagedQuestion, stageQuestions } from "./stage-questions.js";
import type { StagedScene } from "./staged-scene.js";

/** A scene whose model and physics agree, which is not on a knife edge, and which one camera shows clearly. */
export interface AcceptedScene extends StagedScene {
  scenario: Scenario;
  camera: Camera;
  /** The factual world, framed. */
  trajectory: Trajectory;
  /** The factual world, then each one that an answer relies on, with the values that were simulated. */
  worlds: SimulatedWorld[];
  /** These two name each object by its role. */
  story: Story;
  questions: PlannedQuestion[];
  /** The planned questions that this scene cannot be asked. */
  dropped: Omission[];
  /** Set when a question was dropped for a world that another scene might have kept steady. */
  instability?: Instability;
}

/** Puts one scene through every check, and gives the first reason to reject it, if there is one. */
export async function acceptScene(
  scenario: Scenario,
  staged: StagedScene,
  camera: Camera,
): Promise<AcceptedScene | Rejection> {
  return judge(new Candidate(scenario, staged, await loadSimulator()), camera);
}

/** The cheapest checks come first. */
export function judge(candidate: Candidate, camera: Camera): AcceptedScene | Rejection {
  const early = checkAgreement(candidate) ?? checkOneTake(candidate, camera);
  if (early) return early;
  const { scenario, staged, factual } = candidate;
  const isPublished = scenario.questionStyle === "paper";
  const planned = stageQuestions(candidate);
  const relied = reliedWorlds(candidate, planned);
  const rejection =
    checkDistractors(candidate, relied) ?? (isPublished ? checkPublished(candidate, planned) : undefined);
  if (rejection) return rejection;

  // An unsteady world that only a question speaks of costs the scene that question, and no more.
  const unsteady = new Map<Rollout, Instability>();
  for (const [rollout, world] of relied) {
    const instability = findInstability(candidate, world);
    if (!instability) continue;
    if (isPublished || (world.isModelled && instability.filter === KNIFE_EDGE)) return instability;
    unsteady.set(rollout, instability);
  }
  const steady = planned.map((question): StagedQuestion => {
    if (isDropped(question)) return question;
    const cause = question.query.worlds.map((world) => unsteady.get(candidate.rollout(world))).find(Boolean);
    const { about, query } = question;
    return cause ? { type: query.type, about, reason: cause.reason, isFault: cause.filter === EVERY_WAY } : question;
  });
  const questions = isPublished ? steady : dropContradictions(candidate, steady);
  return {
    ...staged,
    scenario,
    camera,
    trajectory: { ...factual.trajectory, camera },
    worlds: observedWorlds(
      candidate,
      [...relied].flatMap(([rollout, world]) => (unsteady.has(rollout) ? [] : [world])),
    ),
    story: candidate.predictions.story,
    questions: questions.filter((question): question is PlannedQuestion => !isDropped(question)),
    dropped: questions.filter(isDropped),
    instability: [...unsteady.values()][0],
  };
}

/** The published answers are the model's, so the physics must give each of them. */
function checkPublished({ predictions }: Candidate, staged: readonly StagedQuestion[]): Rejection | undefined {
  const rightOf = (question?: StagedQuestion): unknown => question && !isDropped(question) && `${question.right}`;
  const other = staged.find((question, index) => rightOf(question) !== rightOf(predictions.questions[index]));
  return other && { filter: "the published answers", reason: `the physics answers otherwise about ${other.about}` };
}

export function isRejection(value: object): value is Rejection {
  return "reason" in value;
}
