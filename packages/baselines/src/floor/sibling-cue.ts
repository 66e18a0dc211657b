import type { ObjectId, Trajectory } from "@hvcr/schemas";
import { type BestQuantity, bestQuantity, type VideoPair } from "./best-quantity.js";
import { FOLDS } from "./examples.js";
import { byRole, quantities } from "./quantities.js";
import { rolesOf, stillsOf } from "./stills.js";

/** One family of a contrast, before it has questions or videos. */
export interface Siblings {
  /** The standard sibling's, and then the variant's. */
  trajectories: readonly [Trajectory, Trajectory];
  /** The standard sibling's. */
  cast: readonly { id: ObjectId; role: string }[];
}

/** With this many families, {@link siblingCue} finds a quantity that tells all of them apart, or all but one. */
export const FAMILIES_FOR_A_CUE = 12;

/**
 * The single quantity that tells which sibling a video is, if there is one. It then gives away all of the contrast's pairs.
 *
 * @example
 * const cue = siblingCue(families); // { quantity: "the slider's speed", accuracy: 1, families: 12 }
 */
export function siblingCue(families: readonly Siblings[]): BestQuantity | undefined {
  const names = new Set<string>();
  const pairs = families.map(({ trajectories, cast }, place): VideoPair => {
    const roles = byRole(rolesOf(trajectories[0], cast));
    const [standard, variant] = trajectories.map((trajectory) => quantities(stillsOf(trajectory), roles));
    for (const name of standard?.keys() ?? []) names.add(name);
    return { family: { fold: place % FOLDS }, key: "", values: (name) => [standard?.get(name), variant?.get(name)] };
  });
  return bestQuantity(pairs, [...names]);
}
