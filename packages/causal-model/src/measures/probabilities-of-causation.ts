import { readCause, requirePartOf, type SituationOptions, situationOf } from "../causes/situation.js";
import { checkOptions } from "../check-options.js";
import { ModelError } from "../errors.js";
import { evaluate } from "../expression/evaluate.js";
import { occurs, variablesOf } from "../expression/expression.js";
import { encodeContext, run } from "../model/compiled-model.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { encode, type Setting } from "../model/variable.js";
import { conditional, requireDistribution, roundOff, weightedContexts } from "./weighted-contexts.js";

export interface CausationOptions<D extends Domains = Domains> extends Omit<SituationOptions<D>, "solver"> {
  /** What the cause is compared with. A variable with two values needs none. */
  alternative?: Assignment<D>;
}

/** Each is the probability that the effect holds under the cause and fails under the alternative. */
export interface ProbabilitiesOfCausation {
  /** Of necessity: given that the cause and the effect occurred. Null if that cannot happen. */
  pn: number | null;
  /** Of sufficiency: given that the alternative occurred and the effect did not. Null if that cannot happen. */
  ps: number | null;
  /** Of necessity and sufficiency: given nothing. */
  pns: number;
}

/**
 * Pearl's PN, PS and PNS, from the model's `probabilities`.
 *
 * @example
 * probabilitiesOfCausation(firingSquad, { firstShoots: true }); // { pn: 0, ps: 1, pns: 0.5 }
 */
export function probabilitiesOfCausation<D extends Domains>(
  model: Model<D>,
  cause: Assignment<NoInfer<D>>,
  options: CausationOptions<NoInfer<D>> = {},
): ProbabilitiesOfCausation {
  checkOptions(options, ["effect", "context", "alternative"]);
  const situation = situationOf(model, "pns", options);
  const { compiled, effect, budget } = situation;
  requireDistribution(compiled);
  const present = readCause(situation, cause);
  const absent = alternativeTo(present, encode(compiled, options.alternative ?? {}, "alternative"));
  const [isPresent, isAbsent] = [occurs(present), occurs(absent)];
  const sums = { pns: 0, pn: 0, pnCondition: 0, ps: 0, psCondition: 0 };
  const relevant = [...variablesOf(effect), ...present.keys()];
  const fixed = encodeContext(compiled, options.context ?? {});
  for (const { context, weight } of weightedContexts(compiled, relevant, fixed, budget)) {
    const under = (forced: Setting): number => evaluate(effect, run(compiled, new Map([...context, ...forced])));
    const decisive = weight * under(present) * (1 - under(absent));
    const factual = run(compiled, context);
    const both = evaluate(isPresent, factual) * evaluate(effect, factual);
    const neither = evaluate(isAbsent, factual) * (1 - evaluate(effect, factual));
    sums.pns += decisive;
    sums.pn += both * decisive;
    sums.pnCondition += both * weight;
    sums.ps += neither * decisive;
    sums.psCondition += neither * weight;
  }
  return {
    pn: conditional(sums.pn, sums.pnCondition),
    ps: conditional(sums.ps, sums.psCondition),
    pns: roundOff(sums.pns),
  };
}

function alternativeTo(cause: Setting, given: Setting): Setting {
  requirePartOf(cause, given);
  return new Map(
    [...cause].map(([variable, code]) => {
      const [other, ...more] = given.has(variable)
        ? [given.get(variable)]
        : variable.codes.filter((candidate) => candidate !== code);
      if (other === undefined || more.length > 0)
        throw new ModelError(`alternative: ${variable.name} does not have two values, so say which to compare with`);
      return [variable, other];
    }),
  );
}
