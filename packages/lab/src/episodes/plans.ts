import type { EpisodeWorlds } from "@hvcr/scenario-kit";
import type { ObjectId } from "@hvcr/schemas";

/** The things that are taken away, in order of id. */
export type Plan = readonly ObjectId[];

/** What may be taken away, under the noun for each kind. */
export type Kinds = EpisodeWorlds["removable"];

/** A larger plan earns nothing. */
export const MOST_REMOVED = 3;

/** Every plan that can earn anything, the smallest first. Each leaves one of every kind, since "remove all the balls" needs no video. */
export function plansOf(kinds: Kinds): Plan[] {
  const things = Object.values(kinds)
    .flat()
    .sort((a, b) => a - b);
  const plans: Plan[] = [];
  let latest: Plan[] = [[]];
  for (let size = 1; size <= MOST_REMOVED; size++) {
    latest = latest.flatMap((plan) => things.filter((id) => id > (plan.at(-1) ?? -1)).map((id) => [...plan, id]));
    plans.push(...latest);
  }
  return plans.filter((plan) => Object.values(kinds).every((kind) => kind.some((id) => !plan.includes(id))));
}

/** What a plan that works earns: 1 if none is smaller, and half as much for each thing more. */
export function planReward(size: number, smallest: number): number {
  return 0.5 ** (size - smallest);
}
