// One ball at a time: shots are drawn, sifted by geometry and a forecast, and then screened by simulation.
import { viewpointOf } from "@hvcr/camera";
import { along } from "@hvcr/physics-sim/vector";
import type { ObjectId, SceneObject } from "@hvcr/schemas";
import { BLOWS, type Effect, hasEffect } from "../throws/effects.js";
import { promises } from "../throws/forecast.js";
import type { Shot, Way } from "../throws/shots.js";
import { type Arrival, only, strike, type Tactic } from "../throws/tactics.js";
import type { Worlds } from "../worlds/worlds.js";
import { drawShot } from "./draw-shot.js";
import { allWithout, looksSound, passesGlance, reads, trial } from "./screen.js";
import type { Stage } from "./stage.js";

/** Shots to draw for each ball of a volley before giving up. */
const TRIES = 10;

/** Shots of a tactic that fit beside some others. */
export function* drawn(tactic: Tactic, others: readonly Shot[], stage: Stage, tries = TRIES): Generator<Shot> {
  for (let left = tries; left > 0; left--) {
    const shot = drawShot(tactic, others, stage);
    if (!shot) return stage.reject("no ball has a clear way");
    yield shot;
  }
}

/**
 * Those of some shots that have an effect by themselves, or miss if they are feints, and seem to do so steadily.
 * @param isSeen Set if the video is to show the blow, which must then be readable.
 */
export function* steadyBlows(
  shots: Iterable<Shot>,
  effect: Effect,
  stage: Stage,
  isSeen = false,
): Generator<{ shot: Shot; worlds: Worlds }> {
  for (const shot of shots) {
    // A feint must have been a blow that passes a glance, or its size and its target would tell it from one.
    const worlds = trial([shot.feintOf ?? shot], stage);
    const all = allWithout(worlds);
    if (!hasEffect(worlds, effect)) stage.reject("a ball fells too much or too little");
    else if (shot.feintOf && trial([shot], stage).outcome().rollout.trajectory.collisions.length > 0)
      stage.reject("a feint does not go wide");
    else if (!passesGlance(worlds, all, stage) || (isSeen && !reads(worlds, stage))) continue;
    else if (shot.feintOf || looksSound(worlds, all, stage)) yield { shot, worlds };
  }
}

/** Shots of a tactic that meet the last of a volley's in the air, with an outcome that may be steady. */
export function* meetings(
  tactic: Tactic,
  volley: readonly Shot[],
  others: readonly Shot[],
  stage: Stage,
): Generator<Shot> {
  for (const shot of drawn(tactic, [...others, ...volley], stage)) {
    const worlds = trial([...volley, shot], stage);
    const [last, ball] = worlds.balls.slice(-2) as [ObjectId, ObjectId];
    if (!worlds.outcome().rollout.collisions(ball)[0]?.objects.includes(last)) stage.reject("two balls fail to meet");
    else if (passesGlance(worlds, allWithout(worlds), stage)) yield shot;
  }
}

export function promising(effect: Effect, tactic: Tactic, { layout }: Stage): Tactic {
  return only((shot) => promises(effect, shot, layout), tactic);
}

/** Blows at some blocks that are likely to have an effect. */
export function aimed(
  effect: Effect,
  arrival: Arrival,
  blocks: readonly SceneObject[],
  stage: Stage,
  way?: Way,
): Tactic {
  return promising(effect, strike(blocks, BLOWS[effect], arrival, stage.layout.height, way), stage);
}

/**
 * What is knocked straight away from the camera mostly ends out of sight, so a blow that is to be seen never goes so.
 * @param least The cosine of the widest angle between a ball's heading and the way to the camera.
 */
export function forward(tactic: Tactic, { camera }: Stage, least = -0.6): Tactic {
  const { azimuth } = viewpointOf(camera);
  return only(({ aim }) => along(aim.heading - azimuth)[0] > least, tactic);
}
