import { effectItself } from "../causes/situation.js";
import { checkOptions } from "../check-options.js";
import { ModelError } from "../errors.js";
import type { PrimitiveEvent } from "../expression/as-event.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { codeIn, decode } from "../model/variable.js";
import { minimalSets } from "../search/minimal-sets.js";
import { assess } from "./assess.js";
import { type ExplanationOptions, epistemicState } from "./epistemic-state.js";

export interface ExplanationsOptions<D extends Domains = Domains> extends ExplanationOptions<D> {
  /** Below 1, the default, partial explanations that are at least this good are listed too. */
  minGoodness?: number;
}

export interface Explanation<D extends Domains = Domains> {
  events: Assignment<D>;
  /** The probability that the events cause the effect, given that they hold. It is 1 for a full explanation. */
  goodness: number;
  /** The probability of the events, given the effect and the evidence. */
  probability: number;
}

/**
 * Halpern and Pearl's explanations (2005), for an agent who knows the effect and not the context: facts that are not
 * known, and would be a cause if they were found true. The best come first, then the likeliest, then the smallest.
 *
 * @example
 * explanations(forestFire); // [{ events: { match: true }, goodness: 1, probability: 0.83 }, …]
 */
export function explanations<D extends Domains>(
  model: Model<D>,
  options: ExplanationsOptions<NoInfer<D>> = {},
): Explanation<D>[] {
  checkOptions(options, ["definition", "effect", "context", "evidence", "minGoodness"]);
  const { minGoodness = 1, ...rest } = options;
  if (!(minGoodness >= 0 && minGoodness <= 1)) throw new ModelError("minGoodness: it must be from 0 to 1");
  const { situation, possibilities } = epistemicState(model, rest);
  const itself = effectItself(situation);
  const events = situation.compiled.order
    .filter((variable) => !variable.background && variable !== itself)
    .flatMap((variable) =>
      [...new Set(possibilities.map(({ world }) => codeIn(world, variable)))].map(
        (code): PrimitiveEvent => [variable, code],
      ),
    );
  const found: Explanation<D>[] = [];
  // A set that always suffices ends its branch of the search, because nothing that contains it is minimal.
  const visit = (set: PrimitiveEvent[]): true | undefined => {
    const { fault, goodness, probability, alwaysSuffices } = assess(set, possibilities, situation.budget);
    if (!fault && goodness >= minGoodness) found.push({ events: decode(set) as Assignment<D>, goodness, probability });
    return alwaysSuffices || undefined;
  };
  Array.from(minimalSets(events, [1, Infinity], situation.budget, visit));
  return found.sort((a, b) => b.goodness - a.goodness || b.probability - a.probability);
}
