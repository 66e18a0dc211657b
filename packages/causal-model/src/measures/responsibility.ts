import { because, type Decision, fails, type Reason } from "../causes/decision.js";
import { failedPrecondition } from "../causes/definitions.js";
import { describeReason } from "../causes/describe-reason.js";
import { checkContingency } from "../causes/halpern-pearl.js";
import { asPart, enclosingWitness } from "../causes/hp-modified-part.js";
import { readCause, type Situation, type SituationOptions, situationOf } from "../causes/situation.js";
import { changedBy } from "../causes/witness.js";
import { checkOptions, oneOf } from "../check-options.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { decode, encode, type Setting } from "../model/variable.js";
import { describeEvents } from "../model/wording.js";

const CONVENTIONS = ["ch", "modified"] as const;
export type Convention = (typeof CONVENTIONS)[number];

export interface ResponsibilityOptions<D extends Domains = Domains> extends SituationOptions<D> {
  /**
   * - `ch` (Chockler and Halpern, the default): 1/(k+1), where k is the fewest other variables that a witness under
   *   the updated definition must change.
   * - `modified`: 1/n, where n is the fewest variables, changed or frozen, in a modified cause with the event in it.
   */
  convention?: Convention;
}

export interface Responsibility {
  /** From 0, for something that is no cause, to 1. */
  degree: number;
  /** The smallest witness, or the condition that failed. */
  reason: Reason;
  explanation: string;
}

/**
 * The degree of responsibility of an event for the effect.
 *
 * @example
 * responsibility(elevenToNil, { V1: 1 }).degree; // 1/6
 */
export function responsibility<D extends Domains>(
  model: Model<D>,
  cause: Assignment<NoInfer<D>>,
  options: ResponsibilityOptions<NoInfer<D>> = {},
): Responsibility {
  const convention = conventionOf(options);
  const situation = situationOf(model, `responsibility-${convention}`, options);
  const events = readCause(situation, cause);
  const { size, decision } = smallestWitness(situation, events, convention);
  const degree = decision.isCause && size > 1 ? `1/${size}` : Number(decision.isCause);
  const why = describeReason(decision.reason, convention === "ch" ? "hp-updated" : "hp-modified-part");
  const explanation = `Under responsibility-${convention}, ${describeEvents(decode(events))} has responsibility ${degree} for ${situation.effectText}: ${why}.`;
  return { degree: 1 / size, reason: decision.reason, explanation };
}

/** Checks the options, and gives their convention. */
export function conventionOf<D extends Domains>(options: ResponsibilityOptions<D>): Convention {
  checkOptions(options, ["convention", "effect", "context"]);
  return oneOf("convention", options.convention ?? "ch", CONVENTIONS);
}

/** The degree is one over `size`, which is infinite for something that is no cause. */
export function smallestWitness(
  situation: Situation,
  cause: Setting,
  convention: Convention,
): { size: number; decision: Decision } {
  const failed = failedPrecondition(situation, cause);
  if (failed) return { size: Infinity, decision: fails(failed) };
  if (convention === "modified") {
    const setting = enclosingWitness(situation, cause, "smallest");
    return setting
      ? { size: setting.size, decision: because(asPart(situation, setting)) }
      : { size: Infinity, decision: fails({ kind: "no-part" }) };
  }
  const decision = checkContingency(situation, [...cause.keys()], { variant: "updated", fewestChanges: true });
  if (decision.reason.kind !== "witness") return { size: Infinity, decision };
  return {
    size: 1 + changedBy(situation, encode(situation.compiled, decision.reason.contingency, "witness")).length,
    decision,
  };
}
