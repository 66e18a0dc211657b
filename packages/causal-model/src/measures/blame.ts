import { readCause, situationOf } from "../causes/situation.js";
import { variablesOf } from "../expression/expression.js";
import { encodeContext } from "../model/compiled-model.js";
import { intervene } from "../model/intervene.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { decode } from "../model/variable.js";
import { conventionOf, type ResponsibilityOptions, smallestWitness } from "./responsibility.js";
import { requireDistribution, roundOff, weightedContexts } from "./weighted-contexts.js";

/**
 * The degree of blame for an action: its expected responsibility, over the contexts that the model's `probabilities`
 * allow. Roots in `options.context` are known to the agent.
 *
 * @example
 * blame(tenMarksmen, { S2: 1 }); // 0.1, though another had the live bullet
 */
export function blame<D extends Domains>(
  model: Model<D>,
  action: Assignment<NoInfer<D>>,
  options: ResponsibilityOptions<NoInfer<D>> = {},
): number {
  const convention = conventionOf(options);
  const measure = convention === "ch" ? "blame" : "responsibility-modified";
  const known = decode(encodeContext(model.compiled(), options.context ?? {}));
  requireDistribution(model.compiled());
  const acted: Model = intervene(model, action);
  const situation = situationOf(acted, measure, { ...options, context: {} } as ResponsibilityOptions);
  const { compiled, effect, budget } = situation;
  const cause = readCause(situation, action);
  let expected = 0;
  const fixed = encodeContext(compiled, { ...known, ...action });
  for (const { context, weight } of weightedContexts(compiled, variablesOf(effect), fixed, budget)) {
    const there = situationOf(
      acted,
      measure,
      { ...options, context: decode(context) } as ResponsibilityOptions,
      budget,
    );
    expected += weight / smallestWitness(there, cause, convention).size;
  }
  return roundOff(expected);
}
