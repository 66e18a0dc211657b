import type { Assignment, Domains, Model } from "../model/model.js";
import type { CauseDefinition } from "../model/model-document.js";
import { decode } from "../model/variable.js";
import { describeCondition } from "../model/wording.js";
import { type Decision, fails } from "./decision.js";
import { type CauseOptions, failedPrecondition, resolveDefinition } from "./definitions.js";
import { describeReason } from "./describe-reason.js";
import { readCause, requirePartOf } from "./situation.js";

/** Whether something is a cause, with the reason as data and as a sentence. */
export type Verdict = Decision & { definition: CauseDefinition; explanation: string };

/**
 * Checks whether the events in `cause`, taken together, are an actual cause of the effect.
 *
 * @example
 * checkCause(model, { suzyThrows: true }, { definition: "hp-updated" }).isCause;
 */
export function checkCause<D extends Domains>(
  model: Model<D>,
  cause: Assignment<NoInfer<D>>,
  options: CauseOptions<NoInfer<D>> = {},
): Verdict {
  const { name, definition, situation } = resolveDefinition(model, options);
  const events = readCause(situation, cause);
  const isPart = name.includes("-part");
  // The alternative of a part may speak of the whole cause.
  if (!isPart) requirePartOf(events, situation.alternative);
  const failed = failedPrecondition(situation, events);
  const decision = failed ? fails(failed) : definition.check(situation, events);
  const subject = contrasted(decode(events), options.alternative);
  const relation = `${decision.isCause ? "" : "not "}${isPart ? "part of " : ""}a cause`;
  const claim = `${subject} is ${relation} of ${contrasted(situation.effectText, options.foil)}`;
  const why = describeReason(decision.reason, name, options);
  return { definition: name, ...decision, explanation: `Under ${name}, ${claim}: ${why}.` };
}

function contrasted(fact: string | object, contrast: string | object | undefined): string {
  return describeCondition(fact) + (contrast === undefined ? "" : ` rather than ${describeCondition(contrast)}`);
}
