import { evaluate } from "../expression/evaluate.js";
import { allOf, constant, type Expression, equal } from "../expression/expression.js";
import type { CompiledModel } from "../model/compiled-model.js";
import { codeIn, type Variable } from "../model/variable.js";
import type { Definition } from "./decision.js";
import { requiring, type Situation } from "./situation.js";

/** The definition with only those witnesses whose world is at least as normal as the actual one. */
export function withNormality({ check, list, takes }: Definition): Definition {
  const normal = (situation: Situation): Situation =>
    requiring(
      situation,
      situation.compiled.ranking.length > 0
        ? rankedAtMost(situation, actualRank(situation))
        : typicalExcept(situation, atypical(situation)),
    );
  return {
    takes,
    check: (situation, cause) => check(normal(situation), cause),
    list: (situation) => list(normal(situation)),
  };
}

export function ordersWorlds({ typical, ranking }: CompiledModel): boolean {
  return typical.size > 0 || ranking.length > 0;
}

/** The actual world's place in the ranking, from 0. */
export function actualRank({ compiled: { ranking }, actual }: Situation): number {
  const place = ranking.findIndex((condition) => evaluate(condition, actual));
  return place < 0 ? ranking.length : place;
}

/** Holds in the worlds whose place in the ranking is `rank` or better. */
export function rankedAtMost({ compiled: { ranking } }: Situation, rank: number): Expression {
  return rank < ranking.length ? { kind: "or", operands: ranking.slice(0, rank + 1) } : constant(1);
}

/** The variables that actually differ from their typical value. */
export function atypical({ compiled, actual }: Situation): Variable[] {
  return [...compiled.typical]
    .filter(([variable, typical]) => evaluate(typical, actual) !== codeIn(actual, variable))
    .map(([variable]) => variable);
}

/** Holds in the worlds where no variable is atypical but those `excused`. */
export function typicalExcept({ compiled }: Situation, excused: readonly Variable[]): Expression {
  return allOf(
    [...compiled.typical]
      .filter(([variable]) => !excused.includes(variable))
      .map(([variable, typical]) => equal({ kind: "variable", variable }, typical)),
  );
}
