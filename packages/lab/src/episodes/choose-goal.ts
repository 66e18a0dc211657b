import type { EpisodeWorlds } from "@hvcr/scenario-kit";
import type { ObjectId, Random } from "@hvcr/schemas";
import { blindChance, type PaidPlan } from "./chance.js";
import { type Kinds, type Plan, planReward, plansOf } from "./plans.js";

/** What must become of one object. */
interface Aim {
  object: ObjectId;
  happens: boolean;
}

export interface Goal {
  aims: Aim[];
  /** The goal's own objects are not among them. */
  kinds: Kinds;
  /** Every plan that could earn anything, with what it earns. */
  plans: PaidPlan[];
  /** The size of the smallest plan that works. */
  smallest: number;
  chance: number;
}

const MOST_CHANCE = 0.5;
/** So many goals of a scene are tried for steadiness, which costs far more than all else. */
const TRIED_GOALS = 6;

/**
 * Chooses a goal that the video itself does not meet, and that a steady plan does, if possible of the wanted size. It is
 * to turn one object's fate, perhaps with a second aim that a careless plan would spoil.
 */
export function chooseGoal(worlds: EpisodeWorlds, wanted: number, random: Random): Goal | undefined {
  const asSeen = random.shuffle(worlds.watched).map((object) => ({ object, happens: worlds.happens(object, []) }));
  const turned = (aim: Aim): Aim => ({ ...aim, happens: !aim.happens });
  const candidates = asSeen.flatMap((first, at) => [
    [turned(first)],
    ...asSeen.filter((other) => other !== first).map((other) => [turned(first), other]),
    ...asSeen.slice(at + 1).map((other) => [turned(first), turned(other)]),
  ]);
  const ranked = candidates
    .flatMap((aims) => goalOf(aims, worlds, () => true) ?? [])
    .sort((a, b) => misfitOf(a, wanted) - misfitOf(b, wanted) || a.chance - b.chance);
  for (const { aims } of ranked.slice(0, TRIED_GOALS)) {
    const objects = aims.map(({ object }) => object);
    const goal = goalOf(aims, worlds, (plan) => worlds.isSteady(objects, plan));
    if (goal) return goal;
  }
  return undefined;
}

/** It is 0 for one aim that takes the wanted number of removals. Where that is several, a backup takes over from the first. */
export function misfitOf({ aims, smallest }: Goal, wanted: number): number {
  return Math.abs(smallest - wanted) + (aims.length - 1) / 2;
}

/** The goal that some aims make, unless it has no steady plan, has an idle aim, or yields to a guess. */
function goalOf(aims: Aim[], worlds: EpisodeWorlds, isSteady: (plan: Plan) => boolean): Goal | undefined {
  const kinds = Object.fromEntries(
    Object.entries(worlds.removable)
      .map(([noun, ids]) => [noun, ids.filter((id) => !aims.some(({ object }) => object === id))] as const)
      // The last of a kind must stay, so a lone one is not offered.
      .filter(([, ids]) => ids.length > 1),
  );
  const all = plansOf(kinds);
  const meeting = (some: readonly Aim[]): Plan[] =>
    all.filter((plan) => some.every(({ object, happens }) => worlds.happens(object, plan) === happens));
  const met = meeting(aims);
  const smallest = met[0]?.length;
  if (smallest === undefined) return undefined;
  if (aims.length > 1 && aims.some((aim) => meeting([aim]).length === met.length)) return undefined;
  // A smaller plan that works only by luck would mislead whoever tried it.
  if (!met.some((plan) => plan.length === smallest && isSteady(plan))) return undefined;

  const plans = all.map((plan) => ({
    plan,
    reward: met.includes(plan) && isSteady(plan) ? planReward(plan.length, smallest) : 0,
  }));
  const chance = blindChance(plans, kinds);
  return chance <= MOST_CHANCE ? { aims, kinds, plans, smallest, chance } : undefined;
}
