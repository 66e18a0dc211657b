import { loadSimulator } from "@hvcr/physics-sim";
import { type PhysicalIntervention, type Scene, seeded, type Trajectory } from "@hvcr/schemas";
import { loadEngines, thingsOf, Worlds } from "@hvcr/stacks";

/** A world to imagine in some scenes. Things go by their names, and one that a scene lacks is already gone. */
export interface Imagining {
  scenes: readonly Scene[];
  without: readonly string[];
}

const idsNamed = ({ objects }: Scene, names: readonly string[]): number[] =>
  objects.flatMap(({ id, name = "" }) => (names.includes(name) ? id : []));

/** For each scene, the names of the blocks that fall. */
export async function imagineFalls({ scenes, without }: Imagining): Promise<string[][]> {
  const engines = await loadEngines();
  return scenes.map((scene) => {
    // Only the worlds themselves are run, so the noise of replays and what bears what play no part.
    const worlds = new Worlds(scene, { engines, noise: seeded(""), bearing: [], draft: true });
    const removed = thingsOf(idsNamed(scene, without));
    return scene.objects.flatMap(({ id, name = "" }) => (worlds.falls(id, removed) ? name : []));
  });
}

/** That world in one scene, to the end of the clip. */
export async function imagineWorld(scene: Scene, without: readonly string[]): Promise<Trajectory> {
  const interventions = idsNamed(scene, without).map((object): PhysicalIntervention => ({ kind: "remove", object }));
  return (await loadSimulator())(scene, { interventions, draft: true }).trajectory;
}
