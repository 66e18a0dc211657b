import { ModelError } from "../errors.js";
import { allOf, constant, equal, not, occurs } from "../expression/expression.js";
import type { Budget } from "../search/budget.js";
import { findInputs, otherThan } from "../search/find-inputs.js";
import type { CompiledModel } from "./compiled-model.js";
import type { Rule } from "./model-document.js";
import { parseLiteral } from "./read-mechanisms.js";
import { decode, type Signature } from "./variable.js";
import { describeEvents } from "./wording.js";

/** Proves that each rule follows from the equation of its head. */
export function readRules(rules: readonly Rule[], signature: Signature, budget: Budget): CompiledModel["rules"] {
  return rules.map((rule, index) => {
    const place = `rules.${index}`;
    const body = rule.body.map((literal) => parseLiteral(literal, signature, place));
    const head = parseLiteral(rule.head, signature, place);
    const [{ name, equation, parents }, code] = head;
    if (!equation) throw new ModelError(`${place}: ${name} is a root, so no rule can derive it`);
    const extra = body.find(([variable]) => !parents.includes(variable));
    if (extra) throw new ModelError(`${place}: ${extra[0].name} is not in the equation of ${name}`);
    const clash = findInputs(allOf([occurs(body), not(equal(equation, constant(code)))]), otherThan(0), budget);
    if (!clash) return { body, head };
    const when = clash.size > 0 ? ` when ${describeEvents(decode(clash))}` : "";
    throw new ModelError(`${place}: the rule disagrees with the equation of ${name}${when}`);
  });
}
