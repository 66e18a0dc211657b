import { checkScene, type PhysicalIntervention, type Rejection } from "@hvcr/physics-sim";
import { describeObject, InputError, type ObjectId, type Scene, type SceneObject } from "@hvcr/schemas";
import { repeated } from "./check-keys.js";

export const WELL_FORMED = "a well-formed scene";

type Names = Readonly<Record<string, ObjectId>>;

/** What the simulator would refuse. A staging draws at random, so that need not be wrong with the next candidate. */
export function checkResolvable(
  scene: Scene,
  names: Names,
  interventions: readonly PhysicalIntervention[] = [],
): Rejection | undefined {
  try {
    checkScene(scene, { names, interventions });
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return { filter: WELL_FORMED, reason: error.message };
    throw error;
  }
}

/** A viewer can tell apart all that a question may name. Material does not count, since it is easily mistaken. */
export function checkNameable({ objects, scenery }: Scene, names: Names): Rejection | undefined {
  const ids = Object.values(names);
  const named = objects.filter(({ id }) => ids.includes(id));
  const name = repeated([...named.map(describeObject), ...scenery.flatMap((piece) => piece.name ?? [])]);
  if (name) return { filter: WELL_FORMED, reason: `two things are both called "${name}"` };
  const looksAlike = (a: SceneObject, b: SceneObject): boolean =>
    a !== b && a.color === b.color && a.shape === b.shape && `${a.size}` === `${b.size}`;
  const double = named.find((one) => objects.some((other) => looksAlike(one, other)));
  if (!double) return undefined;
  const reason = `a viewer could not tell ${describeObject(double)} from another ${double.color} ${double.shape}`;
  return { filter: WELL_FORMED, reason };
}
