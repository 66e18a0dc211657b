import type { Kinds, Plan } from "./plans.js";

export interface PaidPlan {
  plan: Plan;
  reward: number;
}

/**
 * What a random plan earns on average, when it takes the number of things of each kind that pays best. Names are offered
 * in a random order and tell only a thing's kind, so no agent that ignores the video can expect more.
 */
export function blindChance(plans: readonly PaidPlan[], kinds: Kinds): number {
  const alike = new Map<string, number[]>();
  for (const { plan, reward } of plans) {
    const counts = Object.values(kinds)
      .map((kind) => plan.filter((id) => kind.includes(id)).length)
      .join();
    alike.set(counts, [...(alike.get(counts) ?? []), reward]);
  }
  return Math.max(...[...alike.values()].map((rewards) => rewards.reduce((sum, each) => sum + each) / rewards.length));
}

/**
 * What a search earns on average that spends its experiments on different random plans, and is told what each would earn.
 * It answers with the best of them, or guesses for `chance` where that pays more.
 */
export function searchChance(plans: readonly PaidPlan[], experiments: number, chance: number): number {
  const rewards = plans.map(({ reward }) => Math.max(reward, chance)).sort((a, b) => b - a);
  let [expected, noneBetter] = [0, 1];
  for (const [rank, reward] of rewards.entries()) {
    const isTried = Math.min(1, experiments / (rewards.length - rank));
    expected += noneBetter * isTried * reward;
    noneBetter *= 1 - isTried;
  }
  return expected + noneBetter * chance;
}
