import type { EpisodeWorlds } from "@hvcr/scenario-kit";
import type { ObjectId, Random } from "@hvcr/schemas";
import { blindChance, type PaidPlan } from "./chance.js";
import { largestPlan, type Plan, planReward, plansOf } from "./plans.js";

/** What must become of one object. */
export interface Aim {
  object: ObjectId;
  happens: boolean;
}

export interface Goal {
  aims: Aim[];
  /** What may be taken away, by kind. The goal's own objects may not. */
  kinds: ObjectId[][];
  /** Every plan that could earn anything, with what it earns. */
  plans: PaidPlan[];
  chance: number;
}

/** A goal with a chance above the first is a last resort, and one above the second is never set. */
const [GOOD_CHANCE, MOST_CHANCE] = [1 / 3, 1 / 2];
/** The size of the smallest plan that is sought. It varies, so that it tells a guesser little. */
const WANTED_SIZES = [1, 2, 2, 3];
/** So many goals of a scene are tried for steadiness, which costs far more than all else. */
const TRIED_GOALS = 6;

/**
 * Chooses a goal that the video itself does not meet, and that a steady plan does. It is to turn one object's fate,
 * perhaps with a second aim that a careless plan would spoil.
 */
export function chooseGoal(worlds: EpisodeWorlds, random: Random): Goal | undefined {
  const asSeen = random.shuffle(worlds.watched).map((object) => ({ object, happens: worlds.happens(object, []) }));
  const turned = (aim: Aim): Aim => ({ ...aim, happens: !aim.happens });
  const candidates = asSeen.flatMap((first, at) => [
    { aims: [turned(first)], strain: 0 },
    ...asSeen.filter((other) => other !== first).map((other) => ({ aims: [turned(first), other], strain: 1 })),
    ...asSeen.slice(at + 1).map((other) => ({ aims: [turned(first), turned(other)], strain: 2 })),
  ]);
  const wanted = random.pick(WANTED_SIZES);
  const ranked = candidates
    .flatMap(({ aims, strain }) => {
      const goal = goalOf(aims, worlds, () => true);
      if (!goal) return [];
      // One aim that takes several removals is the best, because there a backup takes over.
      const misfit = Math.abs(smallestOf(goal.plans) - wanted) + 0.4 * strain;
      return [{ aims, rank: misfit + (goal.chance > GOOD_CHANCE ? 10 : 0) }];
    })
    .sort((a, b) => a.rank - b.rank);
  for (const { aims } of ranked.slice(0, TRIED_GOALS)) {
    const objects = aims.map(({ object }) => object);
    const goal = goalOf(aims, worlds, (plan) => worlds.isSteady(objects, plan));
    if (goal) return goal;
  }
  return undefined;
}

function smallestOf(plans: readonly PaidPlan[]): number {
  return plans.find(({ reward }) => reward > 0)?.plan.length ?? 0;
}

/** The goal that some aims make, unless it has no steady plan, has an idle aim, or yields to a guess. */
function goalOf(aims: Aim[], worlds: EpisodeWorlds, isSteady: (plan: Plan) => boolean): Goal | undefined {
  const kinds = worlds.removable.map((kind) => kind.filter((id) => !aims.some(({ object }) => object === id)));
  const all = plansOf(kinds.flat(), largestPlan(kinds.flat().length));
  const meeting = (some: readonly Aim[]): Plan[] =>
    all.filter((plan) => some.every(({ object, happens }) => worlds.happens(object, plan) === happens));
  const met = meeting(aims);
  const smallest = met[0]?.length;
  if (smallest === undefined) return undefined;
  if (aims.length > 1 && aims.some((aim) => meeting([aim]).length === met.length)) return undefined;
  // "Take away every ball" needs no video.
  if (met.some((plan) => kinds.some((kind) => kind.length === plan.length && kind.every((id) => plan.includes(id)))))
    return undefined;
  // A smaller plan that works only by luck would mislead whoever tried it.
  if (!met.some((plan) => plan.length === smallest && isSteady(plan))) return undefined;

  const plans = all.map((plan) => ({
    plan,
    reward: met.includes(plan) && isSteady(plan) ? planReward(plan.length, smallest) : 0,
  }));
  const chance = blindChance(plans, kinds);
  return chance <= MOST_CHANCE ? { aims, kinds, plans, chance } : undefined;
}
