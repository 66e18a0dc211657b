// Quick tests on some builds and the balls that are sent at them. They only steer the search, and decide no answer.
import type { ObjectId } from "@hvcr/schemas";
import { sceneOf } from "../scene-of.js";
import { thingsOf } from "../things.js";
import type { Shot } from "../throws/shots.js";
import { readingFault } from "../view/reading-fault.js";
import { type Reliance, Worlds } from "../worlds/worlds.js";
import { buildsInPlay } from "./draw-shot.js";
import type { Stage } from "./stage.js";

/** Replays in a row that must agree: at a first glance, and for a world to be thought steady. */
export const GLANCE = 2;
const SCREENING = 8;

/** The worlds of some shots, by default with just the builds that they bring into play, which cost a fraction of the whole scene's. */
export function trial(shots: readonly Shot[], stage: Stage, builds = buildsInPlay(shots, stage.layout)): Worlds {
  const { layout, engines, random } = stage;
  const blocks = builds.flatMap((each) => each.blocks);
  return new Worlds(sceneOf(layout, shots, blocks), {
    engines,
    noise: random.fork("screening"),
    bearing: layout.bearing,
    draft: true,
  });
}

/** How every block turns out without some things. */
export function allWithout(worlds: Worlds, ...gone: ObjectId[]): Reliance[] {
  return [{ removed: thingsOf(gone), blocks: worlds.allBlocks }];
}

export function passesGlance(worlds: Worlds, reliances: readonly Reliance[], stage: Stage): boolean {
  return worlds.lookSteady(reliances, GLANCE) || Boolean(stage.reject("an outcome is not steady"));
}

export function looksSound(worlds: Worlds, reliances: readonly Reliance[], stage: Stage, misses = 0): boolean {
  if (!worlds.lookSteady(reliances, SCREENING, misses)) return Boolean(stage.reject("an outcome is not steady"));
  return worlds.holdInSecondEngine(reliances) || Boolean(stage.reject("the second engine disagrees"));
}

export function reads(worlds: Worlds, stage: Stage): boolean {
  const fault = readingFault(worlds.whole(), stage.camera);
  return fault === undefined || Boolean(stage.reject(fault));
}
