import { resolveDefinition } from "../causes/definitions.js";
import type { Situation, SituationOptions } from "../causes/situation.js";
import { oneOf } from "../check-options.js";
import { ModelError } from "../errors.js";
import { evaluate } from "../expression/evaluate.js";
import { weightedContexts } from "../measures/weighted-contexts.js";
import { encodeContext, run } from "../model/compiled-model.js";
import { type Condition, readCondition } from "../model/holds.js";
import type { Domains, Model } from "../model/model.js";
import type { State, Variable } from "../model/variable.js";
import { STEPS_PER_EVENT } from "../search/budget.js";

export interface ExplanationOptions<D extends Domains = Domains> extends SituationOptions<D> {
  /** The definition of cause. Default: `"hp-updated"`, which Halpern and Pearl's paper uses. */
  definition?: "hp-updated" | "hp-modified";
  /** What the agent knows besides the effect. Roots in `context` are known too. */
  evidence?: Condition<D>;
}

/** A context that the agent thinks possible. */
export interface Possibility {
  readonly world: State;
  readonly probability: number;
  /** The actual causes of the effect there. */
  readonly causes: readonly (readonly Variable[])[];
}

/**
 * The contexts in which the effect and the evidence hold, with their probabilities given those two. A model without
 * `probabilities` has every context, and all equally likely.
 */
export function epistemicState<D extends Domains>(
  model: Model<D>,
  { evidence = "true", definition: name = "hp-updated", ...options }: ExplanationOptions<D>,
): { situation: Situation; possibilities: Possibility[] } {
  oneOf("definition", name, ["hp-updated", "hp-modified"]);
  const { definition, situation } = resolveDefinition(model, { ...options, definition: name });
  const { compiled, effect, budget } = situation;
  const known = readCondition(compiled, evidence, "evidence");
  const uniform = [...compiled.context.keys()].map((root): [Variable, number[]] => [
    root,
    root.codes.map(() => 1 / root.codes.length),
  ]);
  const prior = compiled.probabilities.size > 0 ? compiled : { ...compiled, probabilities: new Map(uniform) };
  const found: Possibility[] = [];
  const fixed = encodeContext(compiled, options.context ?? {});
  for (const { context, weight } of weightedContexts(prior, compiled.order, fixed, budget)) {
    const world = run(compiled, context);
    if (!evaluate(effect, world) || !evaluate(known, world)) continue;
    const causes: (readonly Variable[])[] = [];
    for (const cause of definition.list({ ...situation, actual: world })) {
      budget.spend(STEPS_PER_EVENT * cause.length);
      causes.push(cause);
    }
    found.push({ world, probability: weight, causes });
  }
  if (found.length === 0) throw new ModelError("the effect holds in no context that is possible, given what is known");
  const total = found.reduce((sum, { probability }) => sum + probability, 0);
  return { situation, possibilities: found.map((one) => ({ ...one, probability: one.probability / total })) };
}
