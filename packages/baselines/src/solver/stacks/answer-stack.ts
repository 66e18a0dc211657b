import { answerOf, byCondition, worldsOf } from "@hvcr/qa-templates";
import type { ObjectRef, PhysicalIntervention, Scene } from "@hvcr/schemas";
import { greatest, groups } from "d3-array";
import { type SolverQuery, withoutVariables } from "../solver-query.js";

export interface StackAnswer {
  /** Yes or no, or a mark for each option. Absent if the solver has nothing to go on. */
  right?: boolean | readonly boolean[];
  /** The share of the scenes that give this answer. With a `doubt` it is at most 0.5. */
  confidence: number;
  /** Why the answer is little better than a guess, if it is. */
  doubt?: string;
  /** The worlds that the question speaks of, as the first scene that gives this answer runs them. */
  worlds: { without: string[]; fallen: string[] }[];
  /** The index of that scene. */
  scene: number;
}

/** Gives the names of the blocks that fall in each scene once some things are taken away. */
export type Falls = (without: string[]) => Promise<string[][]>;

function removedIn(world: readonly PhysicalIntervention[]): string[] {
  return [...new Set(world.flatMap((change) => (change.kind === "remove" ? String(change.object) : [])))].sort();
}

/** Answers a question in each of some scenes, by the rule that made the dataset's answers, and gives the commonest answer. */
export async function answerStack(
  stripped: SolverQuery,
  { fits: scenes, doubt: given }: { fits: readonly Scene[]; doubt?: string },
  falls: Falls,
): Promise<StackAnswer> {
  const query = withoutVariables(stripped);
  const worlds = worldsOf(query).map(removedIn);
  const fallen = new Map(await Promise.all(worlds.map(async (gone) => [gone.join(), await falls(gone)] as const)));
  const fallenIn = (scene: number, gone: readonly string[]): string[] => fallen.get(gone.join())?.[scene] ?? [];
  const votes = scenes.map((_, scene) => {
    const holds = byCondition((condition, world) => {
      const [name, gone] = [String((condition as { object: ObjectRef }).object), removedIn(world)];
      return condition.kind === "falls" ? fallenIn(scene, gone).includes(name) : !gone.includes(name);
    });
    return { scene, right: answerOf(query, holds) };
  });
  const [, majority = []] =
    greatest(
      groups(votes, ({ right }) => String(right)),
      ([, same]) => same.length,
    ) ?? [];
  if (!majority[0]) return { confidence: 0.5, doubt: "no ball was seen to move", worlds: [], scene: 0 };

  const { scene, right } = majority[0];
  const answer = { right, scene, worlds: worlds.map((without) => ({ without, fallen: fallenIn(scene, without) })) };
  const confidence = majority.length / votes.length;
  const unseen = stripped.things?.find((thing) => !scenes[0]?.objects.some(({ name }) => name === thing));
  const doubt = unseen ? `${unseen} was not found` : given;
  return doubt ? { ...answer, confidence: Math.min(confidence, 0.5), doubt } : { ...answer, confidence };
}
