import type { Item } from "@hvcr/dataset";
import type { Basis, Physics, Question, Scene } from "@hvcr/schemas";

/** The questions that a model is built for. It is data, and the run applies it, so the model never sees an item. */
export interface Scope {
  basis: Basis;
  look: string;
  /** The laws of the table that it knows. The table must have no scenery, and objects that differ only in how they look. */
  bareTable: Partial<Physics>;
  /** The laws of the room that it knows, if it knows any. */
  room?: Partial<Physics>;
}

/** Why a question is outside a scope, if it is. */
export function outOfScope(
  { basis, look, bareTable, room }: Scope,
  question: Question,
  item: Item,
): string | undefined {
  if (question.basis !== basis) return `its answer is not ${basis}`;
  if (!question.query) return "it has no query";
  const { scene } = item;
  if (scene?.world === "room" && room) {
    if (!obeys(scene.physics, room)) return "its room has other laws than a stack's";
  } else if (!scene || !isBareTable(scene, bareTable)) return "its scene is not a bare table with the usual laws";
  return item.look === look ? undefined : `its look is not ${look}`;
}

function isBareTable({ world, scenery, physics, objects }: Scene, laws: Partial<Physics>): boolean {
  return (
    world === "table" &&
    scenery.length === 0 &&
    obeys(physics, laws) &&
    objects.every(
      ({ size, mass }) => mass === objects[0]?.mass && size.every((side) => side === 2 * physics.halfSize),
    ) &&
    new Set(objects.map(({ color }) => color)).size === objects.length
  );
}

function obeys(physics: Physics, laws: Partial<Physics>): boolean {
  return Object.entries(laws).every(([law, value]) => physics[law as keyof Physics] === value);
}
