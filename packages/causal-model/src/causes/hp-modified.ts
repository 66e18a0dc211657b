import { codeIn, type Setting, type Variable } from "../model/variable.js";
import type { Nogood } from "../search/problem.js";
import { first } from "../search/walk.js";
import { butForCauses } from "./but-for.js";
import { because, CONTRASTS, type Definition, fails } from "./decision.js";
import { modifiedCausesByCounts } from "./modified-by-counts.js";
import { orbit } from "./orbit.js";
import { alternatives, candidates, contrasts, type Situation, witnessGoal } from "./situation.js";
import { anyModifiedChoice, asWitness, changedBy, choicesFor, followOrFreeze, notMinimal, search } from "./witness.js";

/**
 * Halpern's modified definition: changing the cause, with some other variables frozen at their actual values, makes
 * the effect false, and no proper subset does so. A conjunct left at its actual value could be frozen instead, so
 * the causes are exactly the minimal sets that an effect-breaking intervention moves from their actual values.
 */
export const hpModified: Definition = {
  takes: CONTRASTS,
  check(situation, cause) {
    const members = [...cause.keys()];
    const smaller = smallerWitness(situation, members);
    if (smaller) return notMinimal(situation, changedBy(situation, smaller), smaller);
    const setting = modifiedWitness(situation, members, "any");
    return setting ? because({ kind: "witness", ...asWitness(setting, members) }) : fails({ kind: "no-witness" });
  },

  *list(situation) {
    const butForSet = butForCauses(situation);
    for (const variable of butForSet) yield [variable];
    const byCounts = modifiedCausesByCounts(situation);
    const others = byCounts ? [...byCounts].sort((a, b) => a.length - b.length) : causesBeyond(situation, butForSet);
    for (const cause of others) if (!butForSet.has(cause[0] as Variable)) yield* orbit(situation, cause);
  },
};

/** The causes with no member among the but-for causes, smallest first, and one for all that differ only by symmetry. */
function* causesBeyond(situation: Situation, butForSet: ReadonlySet<Variable>): Generator<Variable[]> {
  const goal = witnessGoal(situation);
  const open = new Set(candidates(situation, goal).filter((variable) => !butForSet.has(variable)));
  const choices = choicesFor(situation, goal, [], (variable) =>
    open.has(variable) ? anyModifiedChoice(situation, variable) : followOrFreeze(situation, variable),
  );
  const nogoods: Nogood[] = [];
  const costs = (variable: Variable, code: number): boolean => code !== codeIn(situation.actual, variable);
  // Smallest first, and never a superset of an earlier one, so each is minimal. A solution changes the first members
  // of each symmetry class, so ruling out those rules out every choice of as many.
  for (const setting of search(situation, { goal, choices, nogoods, costs })) {
    const cause = changedBy(situation, setting);
    yield cause;
    nogoods.push(changesAll(situation, cause));
  }
}

/** A witness that changes all of `members`. The smallest freezes the fewest other variables. */
export function modifiedWitness(
  situation: Situation,
  members: readonly Variable[],
  which: "any" | "smallest",
): Setting | undefined {
  const goal = witnessGoal(situation);
  const cause = new Set(members);
  const choices = choicesFor(situation, goal, members, (variable) =>
    cause.has(variable) ? contrasts(situation, variable) : followOrFreeze(situation, variable),
  );
  const costs = which === "smallest" ? (variable: Variable) => !cause.has(variable) : undefined;
  return first(search(situation, { goal, choices, costs }));
}

/** A witness for some proper subset of `members`. One search covers all the subsets. */
export function smallerWitness(situation: Situation, members: readonly Variable[]): Setting | undefined {
  if (members.length === 1) return undefined;
  const goal = witnessGoal(situation);
  const whole = changesAll(situation, members);
  const choices = choicesFor(situation, goal, members, (variable) =>
    whole.has(variable) ? anyModifiedChoice(situation, variable) : followOrFreeze(situation, variable),
  );
  return first(search(situation, { goal, choices, nogoods: [whole] }));
}

/** Rules out moving all these variables from their actual values. */
export function changesAll(situation: Situation, variables: readonly Variable[]): Nogood {
  return new Map(variables.map((variable) => [variable, alternatives(situation, variable)]));
}
