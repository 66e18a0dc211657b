// A volley is a few balls that bear on each other. Drawn blindly, one is almost never steady in all its worlds, so each
// is made of shots that look steady alone. A proposal only makes a structure likelier: simulation says what was found.
import type { SceneObject } from "@hvcr/schemas";
import { has, NOTHING } from "../things.js";
import { BLOWS, type Effect } from "../throws/effects.js";
import { type Intent, meant } from "../throws/feints.js";
import { partHarmlessly, targetOf } from "../throws/forecast.js";
import { cross, intercept, recross } from "../throws/meetings.js";
import type { Shot, Way } from "../throws/shots.js";
import { type Blow, behind, DIRECT, LOBBED, only, shove, type Tactic } from "../throws/tactics.js";
import { drawShot } from "./draw-shot.js";
import { aimed, drawn, forward, meetings, promising, steadyBlows } from "./find-blows.js";
import { trial } from "./screen.js";
import type { Stage } from "./stage.js";

export interface Volley {
  shots: Shot[];
  /** Without each opener, its striker takes a course that the video does not show. */
  threats: { opener: Shot; striker: Shot }[];
}

/**
 * @param blocks Those that the volley may be sent at.
 * @param others The shots of other volleys, which these must keep clear of.
 */
export type Proposer = (blocks: readonly SceneObject[], others: readonly Shot[], stage: Stage) => Iterable<Volley>;

/** Seconds by which a follower is late. */
const LATE = [0.45, 0.7] as const;

/** Seconds for which a ball must fly if it is to be seen, then met, and still be short of its own meeting. */
const LONG_FLIGHT = 0.63;

/** One ball that fells something. */
export function lone(effect: Effect, way: Way): Proposer {
  return function* (blocks, others, stage) {
    const tactic = forward(aimed(effect, DIRECT, blocks, stage, way), stage);
    for (const { shot } of steadyBlows(drawn(tactic, others, stage), effect, stage, true))
      yield { shots: [shot], threats: [] };
  };
}

/** One ball, and a later one at the place where a block that it fells had stood, or just wide of it. */
export function followed(first: Effect, second: Effect, intent: Intent): Proposer {
  return function* (blocks, others, stage) {
    const following = (lead: Shot, at: readonly SceneObject[]): Tactic =>
      meant(intent, aimed(second, behind(lead, LATE), at, stage), stage.layout);
    for (const lead of drawn(forward(aimed(first, DIRECT, blocks, stage), stage), others, stage)) {
      // Some blocks allow no such second blow, and that is cheaper to find out than what this ball does.
      if (!drawShot(following(lead, [targetOf(lead, stage.layout)]), [...others, lead], stage)) continue;
      for (const { worlds } of steadyBlows([lead], first, stage, true)) {
        const fallen = stage.layout.blocks.filter(({ id }) => has(worlds.outcome().fallen, id));
        for (const { shot } of steadyBlows(drawn(following(lead, fallen), [...others, lead], stage), second, stage))
          yield { shots: [lead, shot], threats: [{ opener: lead, striker: shot }] };
      }
    }
  };
}

/** Two balls at once at the two halves of a wall. */
export function shoved(strength: Blow): Proposer {
  return function* (blocks, others, stage) {
    const slab = stage.layout.builds.find(({ kind }) => kind === "wall")?.blocks[0];
    if (!slab || !blocks.includes(slab)) return;
    for (const one of drawn(forward(shove(slab, strength), stage, 0), others, stage))
      for (const shot of drawn(shove(slab, strength, one), [...others, one], stage, 1))
        if (trial([one, shot], stage).outcome().fallen !== NOTHING) yield mutual(one, shot);
  };
}

/**
 * Two balls that meet in the air, each on its way to the blocks.
 * @param intent The first's. One is a blow and the other a feint.
 */
export function crossed(first: Effect, second: Effect, intent: Intent): Proposer {
  return function* (blocks, others, stage) {
    const lob = aimed(first, LOBBED, blocks, stage);
    for (const one of drawn(meant(intent, lob, stage.layout), others, stage)) {
      const blow = promising(second, cross(one, blocks, BLOWS[second]), stage);
      const twin = meant(intent === "blow" ? "feint" : "blow", blow, stage.layout, recross(one));
      const tactic = harmless(one, twin, stage);
      // Some balls cannot be crossed at all, and that is cheaper to find out than what this one does.
      if (!drawShot(tactic, [...others, one], stage)) continue;
      for (const _ of steadyBlows([one], first, stage))
        for (const { shot } of steadyBlows(meetings(tactic, [one], others, stage), second, stage))
          yield mutual(one, shot);
    }
  };
}

/**
 * A ball, and one that stops it in the air.
 * @param intent Give it where a blow must not be told from a feint.
 */
export function stopped(effect: Effect, intent?: Intent): Proposer {
  return function* (blocks, others, stage) {
    const lob = aimed(effect, LOBBED, blocks, stage);
    for (const { shot: one } of steadyBlows(
      drawn(intent ? meant(intent, lob, stage.layout) : lob, others, stage),
      effect,
      stage,
    ))
      for (const shot of meetings(harmless(one, intercept(one), stage), [one], others, stage))
        yield { shots: [one, shot], threats: [{ opener: shot, striker: one }] };
  };
}

/** A ball, one that would stop it, and a third that stops the second. */
export function guarded(effect: Effect): Proposer {
  return function* (blocks, others, stage) {
    const lobs = drawn(forward(aimed(effect, LOBBED, blocks, stage), stage), others, stage);
    for (const { shot: one } of steadyBlows(lobs, effect, stage, true)) {
      const stoppable = only(({ aim, startsAt }) => aim.time - startsAt > LONG_FLIGHT, intercept(one));
      for (const blocker of meetings(harmless(one, stoppable, stage), [one], others, stage))
        for (const guard of meetings(harmless(blocker, intercept(blocker), stage), [one, blocker], others, stage))
          yield { shots: [one, blocker, guard], threats: [{ opener: guard, striker: blocker }] };
    }
  };
}

function mutual(one: Shot, other: Shot): Volley {
  const threats = [
    { opener: one, striker: other },
    { opener: other, striker: one },
  ];
  return { shots: [one, other], threats };
}

function harmless(met: Shot, tactic: Tactic, { layout }: Stage): Tactic {
  return only((shot) => partHarmlessly(met, shot, layout), tactic);
}
