import type { PrimitiveEvent } from "../expression/as-event.js";
import { roundOff } from "../measures/weighted-contexts.js";
import { codeIn } from "../model/variable.js";
import type { Budget } from "../search/budget.js";
import { minimalSets } from "../search/minimal-sets.js";
import { first } from "../search/walk.js";
import type { Possibility } from "./epistemic-state.js";

export interface Assessment {
  /** The probability of the events, given all that the agent knows. */
  probability: number;
  /** The probability that they are a sufficient cause, given that they hold. It is 0 if there is a `fault`. */
  goodness: number;
  /** Whether they are a sufficient cause wherever they hold, which is so if they never hold. */
  alwaysSuffices: boolean;
  /** Why they are not even a partial explanation. */
  fault?: { kind: "impossible" | "never-a-cause" | "known" } | { kind: "not-minimal"; subset: PrimitiveEvent[] };
}

/**
 * Halpern and Pearl's conditions EX2 to EX4. A partial explanation is an explanation relative to its core: the
 * possibilities less those in which it holds and is no sufficient cause.
 */
export function assess(
  events: readonly PrimitiveEvent[],
  possibilities: readonly Possibility[],
  budget: Budget,
): Assessment {
  const holds = (set: readonly PrimitiveEvent[], { world }: Possibility): boolean =>
    set.every(([variable, code]) => codeIn(world, variable) === code);
  // A sufficient cause is a cause that need not be minimal, so it is any set that contains a cause.
  const isCounterexample = (set: readonly PrimitiveEvent[], possibility: Possibility): boolean => {
    budget.spend(set.length + possibility.causes.length);
    if (!holds(set, possibility)) return false;
    return !possibility.causes.some((cause) => cause.every((member) => set.some(([variable]) => variable === member)));
  };
  const chance = (among: readonly Possibility[]): number =>
    among.reduce((sum, one) => sum + (holds(events, one) ? one.probability : 0), 0);

  const core = possibilities.filter((one) => !isCounterexample(events, one));
  const [probability, sufficient] = [chance(possibilities), chance(core)];
  const failure = {
    probability: roundOff(probability),
    goodness: 0,
    alwaysSuffices: core.length === possibilities.length,
  };
  if (sufficient === 0) return { ...failure, fault: { kind: probability === 0 ? "impossible" : "never-a-cause" } };
  if (core.every((one) => holds(events, one))) return { ...failure, fault: { kind: "known" } };
  const smaller = first(
    minimalSets(events, [1, events.length - 1], budget, (set) =>
      core.some((one) => isCounterexample(set, one)) ? undefined : true,
    ),
  );
  if (smaller) return { ...failure, fault: { kind: "not-minimal", subset: smaller.set } };
  return { ...failure, goodness: roundOff(sufficient / probability) };
}
