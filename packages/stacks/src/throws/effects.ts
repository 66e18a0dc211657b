import { idsOf } from "../things.js";
import type { Outcome } from "../worlds/outcome.js";
import type { Blow } from "./tactics.js";

/**
 * What one ball does by itself: it passes close by, knocks a block without sending any to the floor, fells at least one, or
 * topples several. Left to chance, three steady blows in four would fell one block, so the search asks for each in turn.
 */
export type Effect = "misses" | "knocks" | "fells" | "topples";

export function hasEffect({ fallen, rollout }: Outcome, effect: Effect): boolean {
  const [count, hits] = [idsOf(fallen).length, rollout.trajectory.collisions.length > 0];
  return { misses: !hits, knocks: hits && count === 0, fells: count > 0, topples: count > 1 }[effect];
}

/** The blows that are likeliest to have each effect steadily. Their ranges overlap, so a ball's size tells little. */
export const BLOWS: Readonly<Record<Effect, Blow>> = {
  misses: { radius: [0.17, 0.28], above: [-0.1, 0.7], beside: [0, 0.75], speed: [3, 5.4] },
  knocks: { radius: [0.16, 0.24], above: [-0.15, 0.28], beside: [0, 0.28], speed: [2.8, 4.6] },
  fells: { radius: [0.17, 0.26], above: [-0.08, 0.26], beside: [0, 0.28], speed: [3.2, 5.4] },
  topples: { radius: [0.24, 0.29], above: [-0.15, 0.2], beside: [0, 0.2], speed: [3.8, 5.5] },
};

/** Too weak to topple a wall alone, and just strong enough. */
export const NUDGE: Blow = { radius: [0.2, 0.245], above: [0, 0.16], beside: [0.29, 0.36], speed: [3, 4] };
export const PUSH: Blow = { ...NUDGE, above: [0.12, 0.3], speed: [3.9, 5] };
