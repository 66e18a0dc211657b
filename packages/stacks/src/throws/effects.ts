import type { ObjectId } from "@hvcr/schemas";
import { borneBy } from "../layout/bearers.js";
import { insideBy } from "../layout/gap-to.js";
import { has, idsOf, NOTHING, thingsOf } from "../things.js";
import type { Worlds } from "../worlds/worlds.js";
import type { Blow } from "./tactics.js";

/**
 * What one ball does by itself. A blow that the video shows is firm: it `fells` a block, or `topples` several. Whoever
 * has placed a ball's path can foresee those, so the hardest blows to imagine are of other kinds. A close call
 * `tips` something onto the floor or only `knocks` it, and a heavy lob `drags` down more than the struck block bears.
 */
export type Effect = "fells" | "topples" | "tips" | "knocks" | "drags";

/**
 * Metres from a block's centre to the platform's edge: inside it for one that is moved and stays, and beyond it for
 * one that falls past the top. Any less is steady at times, but too near a thing for a viewer to judge.
 */
const PLAIN = { inside: 0.2, beyond: 0.38 };

/** Metres. A block that has moved less than this stands where it was built. */
const NUDGED = 0.15;

/** @param worlds Those of a scene with one ball. */
export function hasEffect(worlds: Worlds, effect: Effect): boolean {
  const { fallen, rollout } = worlds.outcome();
  const [struck] = rollout.trajectory.collisions[0]?.objects ?? [];
  if (struck === undefined) return false;
  const count = idsOf(fallen).length;
  if (effect === "fells" || effect === "topples") return count >= (effect === "fells" ? 1 : 2);

  const drags = (fallen & ~thingsOf(borneBy(struck, worlds.bearing))) !== NOTHING;
  const isPlain = (block: ObjectId): boolean => {
    const [x, y] = rollout.pose(block, rollout.lastFrame).position;
    const inside = Math.max(...worlds.scene.scenery.map((platform) => insideBy(platform, [x, y])));
    return has(fallen, block) ? -inside > PLAIN.beyond : inside > PLAIN.inside || rollout.displacement(block) < NUDGED;
  };
  return { tips: count > 0, knocks: count === 0, drags }[effect] && worlds.blocks.every(isPlain);
}

const CLOSE_CALL: Blow = { radius: [0.165, 0.27], above: [-0.2, 0.22], beside: [0, 0.28], speed: [2.8, 5] };

/** The blows that are likeliest to have each effect steadily. Both kinds of close call are drawn alike. */
export const BLOWS: Readonly<Record<Effect, Blow>> = {
  fells: { radius: [0.17, 0.26], above: [-0.08, 0.26], beside: [0, 0.28], speed: [3.2, 5.2] },
  topples: { radius: [0.24, 0.29], above: [-0.15, 0.2], beside: [0, 0.2], speed: [3.8, 5.3] },
  tips: CLOSE_CALL,
  knocks: CLOSE_CALL,
  drags: { radius: [0.26, 0.3], above: [-0.04, 0.14], beside: [0, 0.2], speed: [4.2, 5.5] },
};

/** Too weak to topple a wall alone, and just strong enough. Only their speed differs, which no one frame shows. */
export const NUDGE: Blow = { radius: [0.222, 0.236], above: [0.08, 0.24], beside: [0.29, 0.36], speed: [2.8, 3.3] };
export const PUSH: Blow = { ...NUDGE, speed: [4.1, 4.7] };
