import { ModelError } from "../errors.js";
import { type CompiledModel, upstream } from "../model/compiled-model.js";
import type { Setting, Variable } from "../model/variable.js";
import type { Budget } from "../search/budget.js";
import { walk } from "../search/walk.js";

export function requireDistribution({ probabilities }: CompiledModel): void {
  if (probabilities.size === 0)
    throw new ModelError('this needs a distribution over contexts: give the model "probabilities"');
}

/**
 * Each context that has a chance, with that chance. Roots that do not bear on `relevant` sum out, and are left as they
 * are; so are those in `fixed`, whose values are known.
 */
export function* weightedContexts(
  compiled: CompiledModel,
  relevant: Iterable<Variable>,
  fixed: Setting,
  budget: Budget,
): Generator<{ context: Setting; weight: number }> {
  const roots = upstream(compiled, relevant).filter((root) => compiled.probabilities.has(root) && !fixed.has(root));
  const outcomes = roots.map((root) =>
    root.codes
      .map((code, place) => ({ root, code, chance: compiled.probabilities.get(root)?.[place] ?? 0 }))
      .filter(({ chance }) => chance > 0),
  );
  for (const path of walk<(typeof outcomes)[number][number]>((prefix) => outcomes[prefix.length] ?? "found")) {
    budget.spend(compiled.order.length);
    const context = new Map([...fixed, ...path.map(({ root, code }) => [root, code] as const)]);
    yield { context, weight: path.reduce((product, { chance }) => product * chance, 1) };
  }
}

/** Sums of products of decimals gather rounding error in their last digits: 0.1 would come out as 0.09999999999999999. */
export function roundOff(value: number): number {
  return Number(value.toPrecision(14));
}

/** Null when the condition has probability zero. */
export function conditional(joint: number, condition: number): number | null {
  return condition > 0 ? roundOff(joint / condition) : null;
}
