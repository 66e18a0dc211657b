import type { ObjectId, SceneObject } from "@hvcr/schemas";
import { type BlockStructure, nameStructure, type StructureName } from "../causes/name-structure.js";
import type { Shot } from "../throws/shots.js";
import type { Worlds } from "../worlds/worlds.js";
import type { Proposer, Volley } from "./propose-volleys.js";
import { allWithout, GLANCE, looksSound, passesGlance, reads, trial } from "./screen.js";
import type { Stage } from "./stage.js";

/** A volley, the worlds of the whole scene so far, and the blocks that seem to have the wanted structure. */
export type Found = Volley & { worlds: Worlds; structures: BlockStructure[] };

/** The proposed volleys that pass a glance in the whole scene: it looks steady and readable, and has a wanted structure. */
export function* findVolleys(
  propose: Proposer,
  blocks: readonly SceneObject[],
  others: readonly Shot[],
  stage: Stage,
  wanted?: StructureName,
): Generator<Found> {
  for (const volley of propose(blocks, others, stage)) {
    const worlds = trial([...others, ...volley.shots], stage, stage.layout.builds);
    if (!reads(worlds, stage) || !passesGlance(worlds, allWithout(worlds), stage)) continue;
    const named = wanted ? worlds.blocks.flatMap((block) => nameStructure(worlds, block) ?? []) : [];
    const structures = named.filter(({ name, reliances }) => name === wanted && worlds.lookSteady(reliances, GLANCE));
    if (wanted && structures.length === 0) stage.reject("no block steadily has the structure");
    else yield { ...volley, worlds, structures };
  }
}

/**
 * Whether a first volley looks sound enough to add another to. Every search for that other would be lost to its flaw.
 * It has cost much by now, so each world may miss one replay.
 */
export function bearsAnother({ shots, threats, worlds, structures }: Found, stage: Stage): boolean {
  const opened = threats.map(({ opener }) => allWithout(worlds, worlds.balls[shots.indexOf(opener)] as ObjectId));
  return [[allWithout(worlds)], opened, structures.map(({ reliances }) => reliances)].every(
    (choices) => choices.length === 0 || choices.some((reliances) => looksSound(worlds, reliances, stage, 1)),
  );
}
