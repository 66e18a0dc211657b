import { conditionHolds, type Rollout, type Simulator } from "@hvcr/physics-sim";
import { byCondition, simulatedAnswer, worldsOf } from "@hvcr/qa-templates";
import type { PhysicalIntervention, Scene } from "@hvcr/schemas";
import { type SolverQuery, withoutVariables } from "../solver-query.js";

export interface Imagined {
  yes: boolean;
  worlds: { changes: PhysicalIntervention[]; rollout: Rollout; outcome: boolean }[];
}

/** Runs the worlds that a query speaks of in one scene, and answers by the rule that made the dataset's answers. */
export function imagine(stripped: SolverQuery, scene: Scene, simulator: Simulator): Imagined {
  const names = Object.fromEntries(scene.objects.map(({ color, id }) => [color, id]));
  const query = withoutVariables(stripped);
  const run = (changes: PhysicalIntervention[]): Rollout => simulator(scene, { interventions: changes, names });
  const worlds = worldsOf(query).map((changes) => ({ changes, rollout: run(changes) }));
  const rollouts = new Map(worlds.map(({ changes, rollout }) => [JSON.stringify(changes), rollout]));
  const holds = byCondition((condition, world) =>
    conditionHolds(condition, rollouts.get(JSON.stringify(world)) as Rollout),
  );
  return {
    yes: simulatedAnswer(query, holds),
    worlds: worlds.map((world) => ({ ...world, outcome: holds(query.outcome, world.changes) })),
  };
}
