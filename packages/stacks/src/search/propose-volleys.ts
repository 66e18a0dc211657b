// A volley is a few balls that bear on each other. Drawn blindly, one is almost never steady in all its worlds, so each
// is made of shots that look steady alone. A proposal only makes a structure likelier: simulation says what was found.
import { viewpointOf } from "@hvcr/camera";
import { along } from "@hvcr/physics-sim/vector";
import type { ObjectId, SceneObject } from "@hvcr/schemas";
import { has, NOTHING } from "../things.js";
import { BLOWS, type Effect, hasEffect } from "../throws/effects.js";
import { partHarmlessly, promises } from "../throws/forecast.js";
import type { Shot } from "../throws/shots.js";
import {
  type Arrival,
  type Blow,
  behind,
  cross,
  DIRECT,
  intercept,
  join,
  LOBBED,
  shove,
  strike,
  type Tactic,
} from "../throws/tactics.js";
import type { Worlds } from "../worlds/worlds.js";
import { drawShot } from "./draw-shot.js";
import { allWithout, looksSound, passesGlance, reads, trial } from "./screen.js";
import type { Stage } from "./stage.js";

export interface Volley {
  shots: Shot[];
  /** Those without which another ball has a blow to deal that the video does not show. */
  openers: Shot[];
}

/**
 * @param blocks Those that the volley may be sent at.
 * @param others The shots of other volleys, which these must keep clear of.
 */
export type Proposer = (blocks: readonly SceneObject[], others: readonly Shot[], stage: Stage) => Iterable<Volley>;

/** Shots to draw for a volley's first ball, and for one to go with those already kept, before giving up. */
const TRIES = { first: 8, next: 8 };

/** Seconds by which a follower is late. */
const LATE = [0.45, 0.7] as const;

interface Strike {
  shot: Shot;
  worlds: Worlds;
}

function* drawn(tactic: Tactic, tries: number, others: readonly Shot[], stage: Stage): Generator<Shot> {
  for (let left = tries; left > 0; left--) {
    const shot = drawShot(tactic, others, stage);
    if (!shot) return stage.reject("no ball has a clear way");
    yield shot;
  }
}

/** Those of some shots that have an effect by themselves, and seem to have it steadily. */
function* strikes(shots: Iterable<Shot>, effect: Effect, stage: Stage, isSeen = false): Generator<Strike> {
  for (const shot of shots) {
    const worlds = trial([shot], stage);
    const all = allWithout(worlds);
    if (!hasEffect(worlds.outcome(), effect)) stage.reject("a ball fells too much or too little");
    else if (passesGlance(worlds, all, stage) && (!isSeen || reads(worlds, stage)) && looksSound(worlds, all, stage))
      yield { shot, worlds };
  }
}

function only(test: (shot: Shot) => boolean, tactic: Tactic): Tactic {
  return (random) => {
    const shot = tactic(random);
    return shot && test(shot) ? shot : undefined;
  };
}

function promising(effect: Effect, tactic: Tactic, { layout }: Stage): Tactic {
  return only((shot) => promises(effect, shot, layout), tactic);
}

/** What is knocked straight away from the camera mostly ends out of sight, so a blow that is to be seen never goes so.
 * @param least The cosine of the widest angle between a ball's heading and the way to the camera. */
function forward(tactic: Tactic, { camera }: Stage, least = -0.6): Tactic {
  const { azimuth } = viewpointOf(camera);
  return only(({ aim }) => along(aim.heading - azimuth)[0] > least, tactic);
}

function blow(effect: Effect, arrival: Arrival, blocks: readonly SceneObject[], stage: Stage): Tactic {
  return promising(effect, strike(blocks, BLOWS[effect], arrival, stage.layout.height), stage);
}

/** Steady blows that the video is to show. */
function seenBlows(
  effect: Effect,
  arrival: Arrival,
  ...[blocks, others, stage]: Parameters<Proposer>
): Iterable<Strike> {
  const tactic = forward(blow(effect, arrival, blocks, stage), stage);
  return strikes(drawn(tactic, TRIES.first, others, stage), effect, stage, true);
}

/** Those of some shots that meet the last of others in the air, with an outcome that may be steady. */
function* meetings(tactic: Tactic, shots: readonly Shot[], others: readonly Shot[], stage: Stage): Generator<Shot> {
  for (const shot of drawn(tactic, TRIES.next, [...others, ...shots], stage)) {
    const worlds = trial([...shots, shot], stage);
    const [last, ball] = worlds.balls.slice(-2) as [ObjectId, ObjectId];
    if (!worlds.outcome().rollout.collisions(ball)[0]?.objects.includes(last)) stage.reject("two balls fail to meet");
    else if (passesGlance(worlds, allWithout(worlds), stage)) yield shot;
  }
}

/** One ball that fells something. Dropped and rolled balls seldom fit in a volley, so here they are tried first. */
export const lone: Proposer = function* (blocks, others, stage) {
  const effect = stage.random.pick(["fells", "topples"] as const);
  const any = forward(blow(effect, DIRECT, blocks, stage), stage);
  for (const way of [...stage.random.shuffle(["dropped", "rolled"]), "thrown"]) {
    const shots = drawn(
      only((shot) => shot.way === way, any),
      TRIES.next / 2,
      others,
      stage,
    );
    for (const { shot } of strikes(shots, effect, stage, true)) yield { shots: [shot], openers: [] };
  }
};

/** One ball, and a later one at the place where a block that it fells had stood. */
export function followed(first: Effect, second: Effect): Proposer {
  return function* (blocks, others, stage) {
    for (const { shot: lead, worlds } of seenBlows(first, DIRECT, blocks, others, stage)) {
      const fallen = blocks.filter(({ id }) => has(worlds.outcome().fallen, id));
      if (fallen.length === 0) continue;
      const followers = drawn(blow(second, behind(lead, LATE), fallen, stage), TRIES.next, [...others, lead], stage);
      for (const { shot } of strikes(followers, second, stage)) yield { shots: [lead, shot], openers: [lead] };
    }
  };
}

/** Two balls that strike one block at once. */
export function joined(first: Effect, second: Effect): Proposer {
  return function* (blocks, others, stage) {
    for (const { shot: one, worlds } of seenBlows(first, DIRECT, blocks, others, stage)) {
      const block = blocks.find(({ id }) => worlds.outcome().rollout.trajectory.collisions[0]?.objects.includes(id));
      if (!block || one.way === "dropped") continue;
      const seconds = drawn(
        promising(second, join(one, block, BLOWS[second]), stage),
        TRIES.next,
        [...others, one],
        stage,
      );
      for (const { shot } of strikes(seconds, second, stage)) yield { shots: [one, shot], openers: [one, shot] };
    }
  };
}

/** Two balls at once at the two halves of a wall. */
export function shoved(strength: Blow): Proposer {
  return function* (blocks, others, stage) {
    const slab = stage.layout.builds.find(({ kind }) => kind === "wall")?.blocks[0];
    if (!slab || !blocks.includes(slab)) return stage.reject("there is no wall");
    for (const one of drawn(forward(shove(slab, strength), stage, 0), TRIES.first, others, stage))
      for (const shot of drawn(shove(slab, strength, one), 1, [...others, one], stage))
        if (trial([one, shot], stage).outcome().fallen !== NOTHING) yield { shots: [one, shot], openers: [one, shot] };
  };
}

/** Two balls that meet in the air, each on its way to the blocks. */
export function crossed(first: Effect, second: Effect): Proposer {
  return function* (blocks, others, stage) {
    for (const one of drawn(blow(first, LOBBED, blocks, stage), TRIES.first, others, stage)) {
      const aimed = promising(second, cross(one, blocks, BLOWS[second]), stage);
      const tactic = only((shot) => partHarmlessly(one, shot, stage.layout), aimed);
      // Some balls cannot be crossed at all, and that is cheaper to find out than what this one does.
      if (!drawShot(tactic, [...others, one], stage)) continue;
      for (const _ of strikes([one], first, stage))
        for (const { shot } of strikes(meetings(tactic, [one], others, stage), second, stage))
          yield { shots: [one, shot], openers: [one, shot] };
    }
  };
}

/** A ball, one that would stop it, and a third that stops the second. */
export function guarded(effect: Effect): Proposer {
  return function* (blocks, others, stage) {
    const stopping = (shot: Shot): Tactic =>
      only((other) => partHarmlessly(shot, other, stage.layout), intercept(shot));
    for (const { shot: one } of seenBlows(effect, LOBBED, blocks, others, stage)) {
      const stoppable = only((shot) => shot.aim.time - shot.startsAt > 0.63, stopping(one));
      for (const blocker of meetings(stoppable, [one], others, stage))
        for (const guard of meetings(stopping(blocker), [one, blocker], others, stage))
          yield { shots: [one, blocker, guard], openers: [guard] };
    }
  };
}
