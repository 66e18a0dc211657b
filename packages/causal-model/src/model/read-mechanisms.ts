import { ModelError } from "../errors.js";
import { asEvent, type PrimitiveEvent } from "../expression/as-event.js";
import { equal, occurs } from "../expression/expression.js";
import { parseCondition } from "../expression/parse-expression.js";
import type { Budget } from "../search/budget.js";
import { findInputs, otherThan } from "../search/find-inputs.js";
import type { CompiledModel } from "./compiled-model.js";
import type { Mechanism } from "./model-document.js";
import { decode, isBoolean, type Signature, type Variable, variableNamed } from "./variable.js";
import { describeEvents } from "./wording.js";

export function parseLiteral(text: string, signature: Signature, place: string): PrimitiveEvent {
  const event = asEvent(parseCondition(text, signature, place));
  if (!event) throw new ModelError(`${place}: "${text}" must give one variable one value, as X, !X or X == 2 does`);
  return event;
}

/** Groups mechanisms by their effect, and proves that they say the same as its equation. */
export function readMechanisms(
  mechanisms: readonly Mechanism[],
  signature: Signature,
  budget: Budget,
): CompiledModel["mechanisms"] {
  const byEffect = new Map<Variable, { triggers: PrimitiveEvent[]; enablers: PrimitiveEvent[] }[]>();
  for (const [index, { effect, triggers, enablers = [] }] of mechanisms.entries()) {
    const place = `mechanisms.${index}`;
    const variable = variableNamed(signature, effect, place);
    const literal = (text: string): PrimitiveEvent => parseLiteral(text, signature, place);
    const peers = byEffect.get(variable) ?? [];
    peers.push({ triggers: triggers.map(literal), enablers: enablers.map(literal) });
    byEffect.set(variable, peers);
  }
  for (const [variable, ways] of byEffect) {
    const { name, equation } = variable;
    if (!equation) throw new ModelError(`mechanisms: ${name} is a root, so no mechanism can produce it`);
    const bodies = ways.map(({ triggers, enablers }) => [...triggers, ...enablers]);
    const wide = [variable, ...bodies.flat().map(([member]) => member)].find((member) => !isBoolean(member));
    if (wide) throw new ModelError(`mechanisms: ${wide.name} must be Boolean, or have the values 0 and 1`);
    const clash = findInputs(equal(equation, { kind: "or", operands: bodies.map(occurs) }), otherThan(1), budget);
    if (!clash) continue;
    const when = clash.size > 0 ? ` when ${describeEvents(decode(clash))}` : "";
    throw new ModelError(`mechanisms: those of ${name} disagree with its equation${when}`);
  }
  return byEffect;
}
