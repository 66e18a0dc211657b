import { BudgetError } from "../errors.js";
import { evaluate } from "../expression/evaluate.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { decode, restrict, type Variable } from "../model/variable.js";
import { STEPS_PER_EVENT } from "../search/budget.js";
import type { Definition } from "./decision.js";
import { type CauseOptions, resolveDefinition } from "./definitions.js";
import type { Situation } from "./situation.js";

/**
 * Every cause that `checkCause` accepts: the smallest first, and then in the order that the variables were declared.
 * If the budget ends first, the `BudgetError` has those found so far as `found`.
 *
 * @example
 * actualCauses(model, { definition: "bochman" }); // [{ suzyThrows: true }, { suzyHits: true }]
 */
export function actualCauses<D extends Domains>(
  model: Model<D>,
  options: CauseOptions<NoInfer<D>> = {},
): Assignment<D>[] {
  const { definition, situation } = resolveDefinition(model, options);
  const found: Variable[][] = [];
  const sorted = (): Assignment[] =>
    found.sort(bySizeThenOrder).map((cause) => decode(restrict(situation.actual, cause)));
  try {
    for (const cause of causesIn(situation, definition)) found.push(cause);
  } catch (error) {
    if (error instanceof BudgetError) error.found = sorted();
    throw error;
  }
  return sorted() as Assignment<D>[];
}

/**
 * The same causes one at a time, smallest first. The search goes only as far as they are asked for, and all of it
 * shares one budget.
 *
 * @example
 * const [smallest] = iterateCauses(election);
 */
export function iterateCauses<D extends Domains>(
  model: Model<D>,
  options: CauseOptions<NoInfer<D>> = {},
): Generator<Assignment<D>, void> {
  // Outside the generator, so that a faulty option is refused at the call.
  const { definition, situation } = resolveDefinition(model, options);
  return (function* () {
    for (const cause of causesIn(situation, definition))
      yield decode(restrict(situation.actual, cause)) as Assignment<D>;
  })();
}

function* causesIn(situation: Situation, { list }: Definition): Generator<Variable[]> {
  if (!evaluate(situation.effect, situation.actual)) return;
  for (const cause of list(situation)) {
    situation.budget.spend(STEPS_PER_EVENT * cause.length);
    yield cause.toSorted((a, b) => a.index - b.index);
  }
}

function bySizeThenOrder(one: readonly Variable[], other: readonly Variable[]): number {
  const place = one.findIndex((variable, index) => variable !== other[index]);
  return one.length - other.length || (one[place]?.index ?? 0) - (other[place]?.index ?? 0);
}
