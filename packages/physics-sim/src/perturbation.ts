import { type ObjectId, type ObjectRef, type Random, radians, type Vector2, type Vector3 } from "@hvcr/schemas";
import type { Rollout } from "./rollout.js";

/** How often a perturbation is asked. It is the step at which the counterfactual simulation model was fitted to people. */
export const PERTURBATIONS_PER_SECOND = 50;

/**
 * Asked every 1/50 s about each moving object, in the scene's order. It gives a new velocity, or nothing to leave the
 * object be. The rollout holds the frames and collisions so far.
 */
export type Perturbation = (
  velocity: Vector3,
  moment: { object: ObjectId; seconds: number; rollout: Rollout },
) => Vector2 | Vector3 | undefined;

export interface HeadingNoise {
  /** The standard deviation of each turn. */
  degrees: number;
  /** The objects that stray, each with the time in seconds from which it does. */
  from: readonly (readonly [object: ObjectRef, seconds: number])[];
  random: Random;
}

/**
 * Turns headings a little at random, as people do when they imagine a path (Gerstenberg, Goodman, Lagnado and
 * Tenenbaum 2021). Speeds are unchanged.
 *
 * @example
 * simulator(scene, { perturb: headingNoise({ degrees: 2, from: [["ball", 1.2]], random: seeded("noise") }) });
 */
export function headingNoise({ degrees, from, random }: HeadingNoise): Perturbation {
  return ([x, y, z], { object, seconds, rollout }) => {
    if (!from.some(([stray, start]) => seconds >= start && rollout.id(stray) === object)) return undefined;
    // The Box-Muller transform.
    const normal = Math.sqrt(-2 * Math.log(1 - random.between(0, 1))) * Math.cos(random.between(0, 2 * Math.PI));
    const turn = radians(degrees) * normal;
    return [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn), z];
  };
}
