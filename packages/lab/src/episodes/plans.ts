import type { ObjectId } from "@hvcr/schemas";

/** The things that are taken away, in order of id. */
export type Plan = readonly ObjectId[];

/** A larger plan earns nothing. */
export const MOST_REMOVED = 3;

/** The largest plan that can earn anything among so many things. To take them all away is never a plan. */
export function largestPlan(things: number): number {
  return Math.min(MOST_REMOVED, things - 1);
}

/** Every way to take away from one to `most` of some things, the smallest first. */
export function plansOf(things: readonly ObjectId[], most: number): Plan[] {
  const sorted = things.toSorted((a, b) => a - b);
  const plans: Plan[] = [];
  let latest: Plan[] = [[]];
  for (let size = 1; size <= most; size++) {
    latest = latest.flatMap((plan) => sorted.filter((id) => id > (plan.at(-1) ?? -1)).map((id) => [...plan, id]));
    plans.push(...latest);
  }
  return plans;
}

/** What a plan that works earns: 1 if none is smaller, and half as much for each thing more. */
export function planReward(size: number, smallest: number): number {
  return 0.5 ** (size - smallest);
}
