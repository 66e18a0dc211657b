import { ModelError } from "../errors.js";
import { reach, upstream } from "../model/compiled-model.js";
import { codeIn, decode, type Variable } from "../model/variable.js";
import { butForCauses } from "./but-for.js";
import { Chains } from "./chains.js";
import { because, type Definition, fails } from "./decision.js";
import { nessChains } from "./ness.js";
import { type EventTest, singleEvent } from "./single-event.js";
import { contrasts, type Situation, worldUnder } from "./situation.js";
import { contributes, forces } from "./sufficiency.js";
import { oncePerClass } from "./symmetry.js";

type Timing = (variable: Variable) => number;

/** Beckers and Vennekens: the cause produces the effect in time, and some other value of it would not have. */
export const bv: Definition = { ...singleEvent(bvTest), takes: ["alternative"] };

function bvTest(situation: Situation, effect: Variable): EventTest {
  const { compiled, actual, budget } = situation;
  const timeOf = completeTiming(situation, effect);
  const production = new Chains(effect, (variable, isNew) => {
    const timely = variable.parents.filter((parent) => timeOf(parent) <= timeOf(variable));
    return timely.filter((parent) => isNew(parent) && contributes(parent, variable, actual, budget, timely));
  });

  function nonProducingAlternative(cause: Variable): number | undefined {
    const below = reach([cause], ({ children }) => children);
    // What happens from the cause's time on is open in the other world. Letting it all happen at that very time
    // allows the most chains, so no other timing needs trying.
    const isOpen = (variable: Variable): boolean => below.has(variable) && timeOf(variable) >= timeOf(cause);
    return contrasts(situation, cause).find((code) => {
      budget.spend(compiled.order.length);
      const world = worldUnder(situation, [[cause, code]]);
      if (codeIn(world, effect) !== codeIn(actual, effect)) return true;
      return !nessChains(effect, world, budget, isOpen).connects(cause);
    });
  }

  let butForSet: Set<Variable> | undefined;
  const isCause = (cause: Variable): boolean => {
    butForSet ??= butForCauses(situation);
    return production.connects(cause) && (butForSet.has(cause) || nonProducingAlternative(cause) !== undefined);
  };
  return {
    // Times need not have the symmetry of the equations.
    isCause: compiled.timing.size === 0 ? oncePerClass(situation, isCause) : isCause,
    check(cause) {
      if (!production.connects(cause)) return fails({ kind: "no-chain" });
      const chain = production.from(cause);
      const code = nonProducingAlternative(cause);
      if (code === undefined) return fails({ kind: "switch", chain });
      return because({ kind: "chain", chain, alternative: decode([[cause, code]]) });
    },
  };
}

/** Fills in the times that the model leaves out, and checks those that it gives against the actual world. */
function completeTiming({ compiled, actual, budget }: Situation, effect: Variable): Timing {
  const times = new Map(compiled.timing);
  const timeOf: Timing = (variable) => times.get(variable) ?? 0;
  if (times.size === 0) return timeOf;
  for (const variable of upstream(compiled, [effect])) {
    if (!variable.equation) continue;
    const moments = [...new Set([0, ...variable.parents.map(timeOf)])].sort((a, b) => a - b);
    const settled = moments.find((moment) =>
      forces(variable, (parent) => parent.background || timeOf(parent) <= moment, actual, budget),
    ) as number;
    const time = times.get(variable) ?? settled;
    const isOmission = !variable.holdsNames && codeIn(actual, variable) === 0;
    if (isOmission ? time !== settled : time < settled) {
      const rule = isOmission ? "an omission happens just then" : "it cannot happen earlier";
      throw new ModelError(
        `timing.${variable.name}: it is ${time}, but the parents settle it at ${settled} and ${rule}`,
      );
    }
    times.set(variable, time);
  }
  return timeOf;
}
