import { conditionHolds, loadSimulator, type PhysicalIntervention, type Rollout } from "@hvcr/physics-sim";
import type { ObjectId, Scene } from "@hvcr/schemas";
import { jitters, setsOff } from "../accept/jitter.js";
import type { EpisodeWorlds } from "./episode-worlds.js";

/**
 * Episodes for a preset on the table. Any object may be taken away, and goals say which of those at rest must move.
 * A plan is steady if it survives the changes of speed and heading that a question's answer must.
 */
export async function tableEpisodes(scene: Scene): Promise<EpisodeWorlds> {
  const simulator = await loadSimulator();
  const known = new Map<string, Rollout>();
  const removing = (removed: readonly ObjectId[]): PhysicalIntervention[] =>
    removed.map((object) => ({ kind: "remove", object }));
  function worldOf(removed: readonly ObjectId[]): Rollout {
    const rollout = known.get(`${removed}`) ?? simulator(scene, { interventions: removing(removed) });
    known.set(`${removed}`, rollout);
    return rollout;
  }
  const moves = (object: ObjectId, rollout: Rollout): boolean => conditionHolds({ kind: "moves", object }, rollout);
  const ids = scene.objects.map(({ id }) => id);
  return {
    removable: { object: ids },
    watched: ids.filter((id) => !setsOff(worldOf([]), id)),
    words: { happens: "be set moving", doesNot: "stay at rest" },
    rules: [],
    // About one circuit in four has a backup that is on course.
    scenes: 8,
    happens: (object, removed) => moves(object, worldOf(removed)),
    isSteady: (objects, removed) =>
      jitters(removing(removed), worldOf(removed)).every(({ changes }) => {
        const other = simulator(scene, { interventions: changes });
        return objects.every((object) => moves(object, other) === moves(object, worldOf(removed)));
      }),
  };
}
