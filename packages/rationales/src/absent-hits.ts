import type { ObjectId, Query, Random } from "@hvcr/schemas";
import { predicate } from "./grammar.js";
import { hitsOf } from "./hits.js";
import type { Claim, SentenceDraft, WorldChanges } from "./rationale.js";
import type { SceneSimulation } from "./scene-simulation.js";

/** Metres. An object that goes less far than this is not said to have moved. */
const VISIBLE_DISTANCE = 0.1;

/** The objects in question that moved and hit nothing. A list of hits leaves them out, and a backup is just such an object. */
export function misses(simulation: SceneSimulation, query: Query, random: Random): SentenceDraft[] {
  const rollout = simulation.rollout([]);
  const queryText = JSON.stringify(query);
  const hitsElsewhere = (id: ObjectId): boolean =>
    query.worlds.some((world) => simulation.rollout(world).collisions(id).length > 0);
  return simulation.things
    .filter(
      (id) =>
        !rollout.scenery(id) && rollout.collisions(id).length === 0 && rollout.displacement(id) > VISIBLE_DISTANCE,
    )
    .filter((id) => queryText.includes(simulation.name(id)) || hitsElsewhere(id))
    .map((object) => {
      const [name, worlds] = [simulation.name(object), [[]]];
      const miss = random.pick(["hit no other object", "touched no other object", "never met another object"]);
      const condition = { kind: "moves", object: name } as const;
      const claims: Claim[] = [
        { words: `${name} moved`, fact: { kind: "condition", condition, holds: true }, worlds },
        { words: miss, fact: { kind: "untouched", object }, worlds },
      ];
      return { text: `${name} moved but ${miss}`, claims };
    });
}

/** The hits that a change does away with. It goes without saying that what is removed hits nothing. */
export function lostHits(
  simulation: SceneSimulation,
  query: Query,
  { world, before }: { world: WorldChanges; before: WorldChanges },
  random: Random,
): Claim[] {
  const rollout = simulation.rollout(world);
  return hitsOf(simulation, before, [query.outcome])
    .filter(({ object, other }) => [object, other].every((id) => simulation.isDefinite(id) && !rollout.isRemoved(id)))
    .filter(({ object, other }) => rollout.firstContact(object, other) === undefined)
    .map(({ object, other }): Claim => {
      const [verb, adverb] = [random.pick(["hit", "reach"]), random.pick(["never", "no longer"])];
      const words = `${simulation.name(object)} ${predicate(`${verb} ${simulation.name(other)}`, { tense: "present", adverb })}`;
      return { words, fact: { kind: "never-hits", object, other }, worlds: [world] };
    });
}
