import { group } from "d3-array";
import { type Expression, variablesOf } from "../expression/expression.js";
import { upstream } from "../model/compiled-model.js";
import { codeIn, decode, restrict, type Setting, type Variable } from "../model/variable.js";
import { type Choice, FOLLOW, type Problem } from "../search/problem.js";
import { type Decision, fails, type Witness } from "./decision.js";
import { alternatives, contrasts, type Situation } from "./situation.js";
import { symmetryClasses } from "./symmetry.js";

/** The interventions that solve a problem, with one to stand for all that differ only by symmetry. */
export function search(situation: Situation, problem: Omit<Problem, "actual" | "interchangeable">): Iterable<Setting> {
  const { choices, pivot } = problem;
  const interchangeable = symmetryClasses(situation)
    .flatMap((members) => [
      ...group(
        members.filter((member) => (choices.get(member)?.length ?? 0) > 1),
        (member) => `${choices.get(member)};${pivot?.setting.get(member)}`,
      ).values(),
    ])
    .filter(({ length }) => length > 1);
  return situation.solver({ ...problem, actual: situation.actual, interchangeable }, situation.budget);
}

/** Choices for everything that bears on the goal or is in `also`. Background variables are always left alone. */
export function choicesFor(
  { compiled, budget }: Situation,
  goal: Expression,
  also: Iterable<Variable>,
  choose: (variable: Variable) => readonly Choice[],
): Map<Variable, readonly Choice[]> {
  budget.spend(compiled.order.length);
  const scope = upstream(compiled, [...variablesOf(goal), ...also]);
  return new Map(scope.map((variable) => [variable, variable.background ? [FOLLOW] : choose(variable)]));
}

/** Leave the variable alone, or freeze it at its actual value. For a root the two are the same. */
export function followOrFreeze({ actual }: Situation, variable: Variable): Choice[] {
  return variable.equation ? [FOLLOW, codeIn(actual, variable)] : [FOLLOW];
}

/** For a variable that may be in a contingency. To set the effect itself would leave the cause nothing to decide. */
export function anyChoice(situation: Situation, variable: Variable): Choice[] {
  if (variable === situation.effectVariable) return [FOLLOW];
  return [...followOrFreeze(situation, variable), ...alternatives(situation, variable)];
}

/** For a variable that may or may not be in a modified cause. */
export function anyModifiedChoice(situation: Situation, variable: Variable): Choice[] {
  return [...followOrFreeze(situation, variable), ...contrasts(situation, variable)];
}

/** The variables that a setting moves from their actual values. */
export function changedBy({ actual }: Situation, setting: Setting): Variable[] {
  return [...setting].filter(([variable, code]) => code !== codeIn(actual, variable)).map(([variable]) => variable);
}

export function asWitness(setting: Setting, cause: Iterable<Variable>): Witness {
  const members = new Set(cause);
  return {
    alternative: decode([...setting].filter(([variable]) => members.has(variable))),
    contingency: decode([...setting].filter(([variable]) => !members.has(variable))),
  };
}

export function notMinimal({ actual }: Situation, subset: readonly Variable[], setting: Setting): Decision {
  return fails({ kind: "not-minimal", subset: decode(restrict(actual, subset)), ...asWitness(setting, subset) });
}
