import { checkOptions } from "../check-options.js";
import { evaluate } from "../expression/evaluate.js";
import { variablesOf } from "../expression/expression.js";
import { encodeContext, run } from "../model/compiled-model.js";
import { type Condition, readCondition } from "../model/holds.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { encode } from "../model/variable.js";
import { Budget, type BudgetOptions } from "../search/budget.js";
import { conditional, requireDistribution, weightedContexts } from "./weighted-contexts.js";

export interface ProbabilityOptions<D extends Domains = Domains> extends BudgetOptions {
  /** What is forced in the counterfactual world. */
  intervention?: Assignment<D>;
  /** What is known of the factual world. */
  evidence?: Condition<D>;
  /** Values of roots, in place of their distributions. */
  context?: Assignment<D>;
}

/**
 * The probability that an outcome would hold under an intervention, given evidence about what did happen. This is the
 * twin network: the two worlds share each context. Null when the evidence has probability zero.
 *
 * @example
 * probability(firingSquad, "dead", { evidence: "dead", intervention: { firstShoots: false } }); // 1
 */
export function probability<D extends Domains>(
  model: Model<D>,
  outcome: Condition<NoInfer<D>>,
  options: ProbabilityOptions<NoInfer<D>> = {},
): number | null {
  checkOptions(options, ["evidence", "intervention", "context"]);
  const compiled = model.compiled("probability");
  requireDistribution(compiled);
  const sought = readCondition(compiled, outcome, "outcome");
  const evidence = readCondition(compiled, options.evidence ?? "true", "evidence");
  const intervention = encode(compiled, options.intervention ?? {}, "intervention");
  const relevant = [...variablesOf(sought), ...variablesOf(evidence)];
  let [joint, total] = [0, 0];
  const fixed = encodeContext(compiled, options.context ?? {});
  for (const { context, weight } of weightedContexts(compiled, relevant, fixed, new Budget(options))) {
    if (!evaluate(evidence, run(compiled, context))) continue;
    total += weight;
    joint += weight * evaluate(sought, run(compiled, new Map([...context, ...intervention])));
  }
  return conditional(joint, total);
}
