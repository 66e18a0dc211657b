import { borneBy } from "../layout/bearers.js";
import { idsOf, NOTHING, thingsOf } from "../things.js";
import type { Worlds } from "../worlds/worlds.js";
import type { Blow } from "./tactics.js";

/**
 * What one ball does by itself. A blow that the video shows is firm: it `fells` a block, or `topples` several. Whoever
 * has placed a ball's path can foresee those, so a blow that must be imagined is of another kind. It is a close call,
 * which `tips` something onto the floor or only `knocks` it, or it `drags` down more than the struck block bears.
 */
export type Effect = "fells" | "topples" | "tips" | "knocks" | "drags";

/** @param worlds Those of a scene with one ball. */
export function hasEffect(worlds: Worlds, effect: Effect): boolean {
  const { fallen, rollout } = worlds.outcome();
  const [struck] = rollout.trajectory.collisions[0]?.objects ?? [];
  if (struck === undefined) return false;
  const count = idsOf(fallen).length;
  const drags = (fallen & ~thingsOf(borneBy(struck, worlds.bearing))) !== NOTHING;
  return { fells: count > 0, topples: count > 1, tips: count > 0, knocks: count === 0, drags }[effect];
}

const CLOSE_CALL: Blow = { radius: [0.165, 0.27], above: [-0.2, 0.22], beside: [0, 0.28], speed: [2.8, 5] };

/** The blows that are likeliest to have each effect steadily. Both kinds of close call are drawn alike. */
export const BLOWS: Readonly<Record<Effect, Blow>> = {
  fells: { radius: [0.17, 0.26], above: [-0.08, 0.26], beside: [0, 0.28], speed: [3.2, 5.2] },
  topples: { radius: [0.24, 0.29], above: [-0.15, 0.2], beside: [0, 0.2], speed: [3.8, 5.3] },
  tips: CLOSE_CALL,
  knocks: CLOSE_CALL,
  drags: { radius: [0.255, 0.29], above: [-0.04, 0.18], beside: [0, 0.22], speed: [4, 5.4] },
};

/** Too weak to topple a wall alone, and just strong enough. */
export const NUDGE: Blow = { radius: [0.2, 0.25], above: [0, 0.2], beside: [0.29, 0.36], speed: [3.1, 4.2] };
export const PUSH: Blow = { ...NUDGE, above: [0.08, 0.26], speed: [3.5, 4.7] };
