import { SearchError } from "@hvcr/scenario-kit";
import { InputError, type Random, type SceneObject, subsetsOf } from "@hvcr/schemas";
import { STRUCTURES, type StructureName } from "../causes/name-structure.js";
import { drawLayout } from "../layout/draw-layout.js";
import { LEVEL_PLANS, LEVELS, type Level } from "../levels.js";
import { thingsOf } from "../things.js";
import { widestCamera } from "../view/cameras.js";
import { loadEngines, type Worlds } from "../worlds/worlds.js";
import { acceptStack, type Stack } from "./accept-stack.js";
import { isInView } from "./draw-shot.js";
import { bearsAnother, findVolleys } from "./find-volleys.js";
import { type Proposal, planVolleys, type VolleyPlan } from "./plan-volleys.js";
import type { Stage } from "./stage.js";

/** How many times to look for a second volley beside a first. */
const COMPANIONS = 5;

const UNSUITABLE = "the builds do not suit the structure";

export interface FindStackOptions {
  level: Level;
  /** Some block must have this structure. No other ever takes its place. */
  structure: StructureName;
  random: Random;
  /** How many layouts to try. Most are given up at no cost. Default 10,000. */
  maxLayouts?: number;
}

/**
 * Searches for a scene. The same options give the same one.
 *
 * @throws SearchError, with the reasons for which candidates were rejected.
 * @example
 * const { worlds, focus } = await findStack({ level: 1, structure: "prevention", random: seeded("7") });
 */
export async function findStack({
  level,
  structure,
  random,
  maxLayouts = 10_000,
}: FindStackOptions): Promise<Stack & { layouts: number }> {
  const plan = LEVEL_PLANS[level];
  if (!plan) throw new InputError(`there is no level ${level}; use ${LEVELS.join(", ")}`);
  if (!STRUCTURES.includes(structure))
    throw new InputError(`there is no structure "${structure}"; use ${STRUCTURES.join(", ")}`);
  const volleys = planVolleys(structure, plan.balls, random.fork("proposal"));
  const { balls } = volleys.main;
  if (balls > plan.balls)
    throw new InputError(`${structure} takes ${balls} balls, and level ${level} has ${plan.balls}`);
  const engines = await loadEngines();
  const rejections = new Map<string, number>();
  const reject = (reason: string): undefined => void rejections.set(reason, (rejections.get(reason) ?? 0) + 1);
  for (let layouts = 1; layouts <= maxLayouts; layouts++) {
    const own = random.fork(layouts);
    const layout = drawLayout(plan, own);
    const stack = searchLayout(volleys, structure, {
      plan,
      layout,
      camera: widestCamera(layout, own),
      engines,
      random: own,
      reject,
    });
    if (stack) return { ...stack, layouts };
  }
  const reasons = [...rejections].sort((a, b) => b[1] - a[1]).map(([reason, count]) => `${reason} (${count})`);
  throw new SearchError(
    `no stack of level ${level} with ${structure} was found in ${maxLayouts} layouts: ${reasons.join(", ")}`,
  );
}

function searchLayout(
  { proposals: [first, second], main }: VolleyPlan,
  structure: StructureName,
  stage: Stage,
): Stack | undefined {
  const { blocks, builds } = stage.layout;
  if (!first.suits(blocks, stage)) return stage.reject(UNSUITABLE);
  if (!isInView(stage)) return stage.reject("a block is hidden at the start");
  // A build is kept back for the second volley, or the first would often take the only one that suits it.
  const besides = (own: readonly SceneObject[] = []): SceneObject[] => blocks.filter((block) => !own.includes(block));
  const kept =
    second &&
    stage.random
      .shuffle(builds)
      .find(({ blocks: own }) => second.suits(own, stage) && first.suits(besides(own), stage));
  if (second && !kept) return stage.reject(UNSUITABLE);
  const wantedOf = (proposal: Proposal): StructureName | undefined => (proposal === main ? structure : undefined);
  // Another volley in this layout would mostly share a ball with this one, and fail as it did.
  const [one] = findVolleys(first.propose, besides(kept?.blocks), [], stage, wantedOf(first));
  if (!one || !second) return one && acceptStack([one], one, structure, stage);
  if (!bearsAnother(one, stage)) return undefined;
  const free = undisturbed(one.worlds, stage);
  for (let left = COMPANIONS; left > 0 && second.suits(free, stage); left--) {
    const [other] = findVolleys(second.propose, free, one.shots, stage, wantedOf(second));
    const stack = other && acceptStack([one, other], second === main ? other : one, structure, stage);
    if (stack) return stack;
  }
  return undefined;
}

/** The blocks of the builds from which a volley fells nothing, whichever of its balls are there. */
function undisturbed(worlds: Worlds, { layout }: Stage): SceneObject[] {
  const mayFall = ({ id }: SceneObject): boolean =>
    subsetsOf(worlds.balls).some((gone) => worlds.falls(id, thingsOf(gone)));
  return layout.builds.flatMap(({ blocks }) => (blocks.some(mayFall) ? [] : blocks));
}
