import { not } from "../expression/expression.js";
import { restrict, type Setting, type Variable } from "../model/variable.js";
import { minimalSets } from "../search/minimal-sets.js";
import { first } from "../search/walk.js";
import { butForCauses } from "./but-for.js";
import { type ContingencyTest, findContingency } from "./contingency.js";
import { because, CONTRASTS, type Decision, type Definition, fails } from "./decision.js";
import { alternatives, candidates, type Situation } from "./situation.js";
import { oncePerClass } from "./symmetry.js";
import { anyChoice, asWitness, choicesFor, notMinimal, search } from "./witness.js";

/** Halpern and Pearl's first definition. */
export const hpOriginal: Definition = withContingencies({ variant: "original" });

/** The updated definition, in which the effect must also survive any part of the contingency. */
export const hpUpdated: Definition = withContingencies({ variant: "updated" });

function withContingencies(test: ContingencyTest): Definition {
  return {
    takes: CONTRASTS,
    check: (situation, cause) => checkContingency(situation, [...cause.keys()], test),
    list: (situation) => listCauses(situation, test),
  };
}

export function checkContingency(situation: Situation, members: readonly Variable[], test: ContingencyTest): Decision {
  const smaller = first(
    minimalSets(members, [1, members.length - 1], situation.budget, (set) => findContingency(situation, set, test)),
  );
  if (smaller) return notMinimal(situation, smaller.set, smaller.proof);
  const setting = findContingency(situation, members, test);
  return setting ? because({ kind: "witness", ...asWitness(setting, members) }) : fails({ kind: "no-witness" });
}

function* listCauses(situation: Situation, test: ContingencyTest): Generator<Variable[]> {
  const { admissible, alternative, budget } = situation;
  const witnessFor = (set: readonly Variable[]): Setting | undefined => findContingency(situation, set, test);
  const butForSet = butForCauses(situation);
  const isCause = oncePerClass(
    situation,
    (variable) => butForSet.has(variable) || witnessFor([variable]) !== undefined,
  );
  const others: Variable[] = [];
  for (const variable of candidates(situation)) {
    if (isCause(variable)) yield [variable];
    else others.push(variable);
  }
  // Under the original definition, as it stands, every cause is a single event.
  if (test.variant === "original" && !admissible && !alternative) return;
  const open = admissible
    ? others
    : others.filter(oncePerClass(situation, (member) => isEverPivotal(situation, member)));
  // A set that passes the updated test still does with more members, so one search can rule out all the subsets.
  if (open.length < 2 || (test.variant === "updated" && !alternative && !witnessFor(open))) return;
  for (const { set } of minimalSets(open, [2, Infinity], budget, witnessFor)) yield set;
}

/**
 * Whether, under some intervention, restoring this variable restores the effect. If never, a witness of any set that
 * contains it also serves the set without it, so it is in no minimal cause. Normality spoils that argument.
 */
function isEverPivotal(situation: Situation, member: Variable): boolean {
  const { actual, effect } = situation;
  const goal = not(effect);
  const choices = choicesFor(situation, goal, [], (variable) =>
    variable === member ? alternatives(situation, variable) : anyChoice(situation, variable),
  );
  const pivot = { setting: restrict(actual, [member]), effect };
  return first(search(situation, { goal, choices, pivot, mattersWhenIdle: () => true })) !== undefined;
}
