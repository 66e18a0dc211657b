import type { SceneObject } from "@hvcr/schemas";
import { nameStructure, type StructureName } from "../causes/name-structure.js";
import type { Shot } from "../throws/shots.js";
import type { Worlds } from "../worlds/worlds.js";
import type { Proposer, Volley } from "./propose-volleys.js";
import { allWithout, looksSound, passesGlance, reads, trial } from "./screen.js";
import type { Stage } from "./stage.js";

/** The proposed volleys that look fit to ask about: steady, readable and, where one is wanted, of that structure. */
export function* findVolleys(
  propose: Proposer,
  blocks: readonly SceneObject[],
  others: readonly Shot[],
  stage: Stage,
  wanted?: StructureName,
): Generator<Volley & { worlds: Worlds }> {
  for (const volley of propose(blocks, others, stage)) {
    const worlds = trial(volley.shots, stage);
    const all = allWithout(worlds);
    if (!passesGlance(worlds, all, stage) || !reads(worlds, stage)) continue;
    const structures =
      wanted &&
      worlds.blocks.flatMap((block) => nameStructure(worlds, block) ?? []).filter(({ name }) => name === wanted);
    if (structures?.length === 0) stage.reject("no block has the structure");
    else if (structures?.every(({ reliances }) => !worlds.lookSteady(reliances, 3)))
      stage.reject("a structure is not steady");
    else if (looksSound(worlds, all, stage)) yield { ...volley, worlds };
  }
}
