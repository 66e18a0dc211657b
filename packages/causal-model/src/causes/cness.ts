import { codeIn, decode, type Variable } from "../model/variable.js";
import { butForCauses } from "./but-for.js";
import { because, type Decision, type Definition, fails } from "./decision.js";
import { nessChains } from "./ness.js";
import { routesTo } from "./routes.js";
import { type EventTest, singleEvent } from "./single-event.js";
import { contrasts, type Situation, worldUnder } from "./situation.js";
import { contributes } from "./sufficiency.js";
import { oncePerClass } from "./symmetry.js";

/**
 * Beckers's counterfactual NESS: a NESS chain leads from the cause to the effect, and some other value of the cause
 * would start no such chain through those same variables, or through some of them.
 */
export const cness: Definition = { ...singleEvent(cnessTest), takes: ["alternative"] };

function cnessTest(situation: Situation, effect: Variable): EventTest {
  const { compiled, actual, budget } = situation;
  const chainsFrom = routesTo(
    effect,
    (variable) => variable.parents.filter((parent) => contributes(parent, variable, actual, budget)),
    budget,
  );

  function check(cause: Variable): Decision {
    budget.spend(compiled.order.length * cause.codes.length);
    const worlds = contrasts(situation, cause).map((code) => worldUnder(situation, [[cause, code]]));
    let chain: string[] | undefined;
    for (const path of chainsFrom(cause)) {
      chain = path.map(({ name }) => name);
      const members = new Set(path);
      const unproductive = worlds.find(
        (world) =>
          codeIn(world, effect) !== codeIn(actual, effect) ||
          !nessChains(effect, world, budget, (variable) => members.has(variable)).connects(cause),
      );
      if (unproductive)
        return because({ kind: "chain", chain, alternative: decode([[cause, codeIn(unproductive, cause)]]) });
    }
    return fails(chain ? { kind: "switch", chain } : { kind: "no-chain" });
  }

  let butForSet: Set<Variable> | undefined;
  const isCause = oncePerClass(situation, (cause) => {
    // Dependence implies a NESS chain, and the alternative that undoes the effect has none.
    butForSet ??= butForCauses(situation);
    return butForSet.has(cause) || check(cause).isCause;
  });
  return { check, isCause };
}
