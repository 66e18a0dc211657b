import type { ObjectRef, SceneObject, Vector2 } from "@hvcr/schemas";
import type { ObservedScene } from "./observe.js";
import { differ, type Outcome } from "./outcome.js";

// The aspects of causation in Gerstenberg, Goodman, Lagnado and Tenenbaum (2021). Each is from 0 to 1.

/** Metres. It is more than poses are rounded by, and too little to turn a near miss into a touch. */
const NUDGE = 0.001;
const NUDGES: Vector2[] = [
  [NUDGE, 0],
  [-NUDGE, 0],
  [0, NUDGE],
  [0, -NUDGE],
];

function share(outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): number {
  return outcomes.filter(counts).length / outcomes.length;
}

/** How often the outcome's condition would have been true without the cause. */
export function wouldHappen(observed: ObservedScene, cause: ObjectRef): number {
  return share(observed.without([observed.candidate(cause)]), ({ happens }) => happens);
}

/** How often removing the cause changes the outcome at all, in place or in time. */
export function difference(observed: ObservedScene, cause: ObjectRef): number {
  return share(observed.without([observed.candidate(cause)]), (outcome) => differ(outcome, observed.actual));
}

/** How often the outcome flips without the cause. */
export function whether(observed: ObservedScene, cause: ObjectRef): number {
  return share(observed.without([observed.candidate(cause)]), ({ happens }) => happens !== observed.actual.happens);
}

/** 1 if a tiny nudge to the cause changes where or when the outcome happens, and else 0. */
export function how(observed: ObservedScene, cause: ObjectRef): number {
  const id = observed.candidate(cause);
  const changesOutcome = ([x, y]: Vector2): boolean => {
    const objects = observed.scene.objects.map((object): SceneObject => {
      const { position } = object;
      return object.id === id ? { ...object, position: [position[0] + x, position[1] + y, position[2]] } : object;
    });
    return differ(observed.outcomeOf({ ...observed.scene, objects }), observed.actual);
  };
  return Number(NUDGES.some(changesOutcome));
}

/** With the other candidates removed, how often the cause brings about the outcome, which would fail without it. */
export function sufficient(observed: ObservedScene, cause: ObjectRef): number {
  const id = observed.candidate(cause);
  const others = observed.alternativesTo(id);
  const isActual = ({ happens }: Outcome): boolean => happens === observed.actual.happens;
  const alone = share(observed.without(others), isActual);
  return alone && alone * (1 - share(observed.without([...others, id]), isActual));
}
