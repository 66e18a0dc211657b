import { group } from "d3-array";
import { variablesOf } from "../expression/expression.js";
import { mayBeSymmetric, Roles, WORTHWHILE_SIZE } from "../expression/roles.js";
import { upstream } from "../model/compiled-model.js";
import type { Variable } from "../model/variable.js";
import { type Situation, witnessGoal } from "./situation.js";

const known = new WeakMap<Situation, Variable[][]>();

/**
 * Sets of variables that can trade places without changing any verdict, such as voters who voted alike. Each is in
 * evaluation order. They are read off the form of the equations, so some may be missed, and none is wrong.
 */
export function symmetryClasses(situation: Situation): Variable[][] {
  const classes = known.get(situation) ?? findClasses(situation);
  known.set(situation, classes);
  return classes;
}

export function classesByMember(situation: Situation): Map<Variable, Variable[]> {
  return new Map(symmetryClasses(situation).flatMap((members) => members.map((member) => [member, members])));
}

/** A test that is run once for each symmetry class, and once for each variable in none. */
export function oncePerClass(
  situation: Situation,
  test: (variable: Variable) => boolean,
): (variable: Variable) => boolean {
  const classOf = classesByMember(situation);
  if (classOf.size === 0) return test;
  const results = new Map<Variable, boolean>();
  return (variable) => {
    const representative = classOf.get(variable)?.[0] ?? variable;
    const result = results.get(representative) ?? test(representative);
    results.set(representative, result);
    return result;
  };
}

function findClasses(situation: Situation): Variable[][] {
  const { compiled, actual, alternative, budget } = situation;
  const goal = witnessGoal(situation);
  const inGoal = variablesOf(goal);
  const hasLikeInputs = ({ parents }: Variable): boolean => mayBeSymmetric(parents, actual);
  if (!mayBeSymmetric([...inGoal], actual) && !compiled.order.some(hasLikeInputs)) return [];
  const scope = upstream(compiled, inGoal).filter(({ background }) => !background);
  const roles = new Roles(actual);
  // Apart, since a swap that turned the effect into the condition on witnesses would change the question.
  for (const condition of [situation.effect, situation.admissible]) if (condition) roles.read(condition);
  for (const { equation, parents } of scope) {
    budget.spend(1 + parents.length);
    if (equation) roles.read(equation);
  }
  const classes = [
    ...group(scope, (variable) =>
      [
        alternative?.get(variable),
        variable.equation && roles.form(variable.equation, ({ index }) => `v${index}`),
        roles.of(variable),
      ].join(";"),
    ).values(),
  ].filter(({ length }) => length > 1);
  return classes.some(({ length }) => length >= WORTHWHILE_SIZE) ? classes : [];
}
