import type { PrimitiveEvent } from "../expression/as-event.js";
import { variablesOf } from "../expression/expression.js";
import { upstream } from "../model/compiled-model.js";
import { codeIn } from "../model/variable.js";
import { listed } from "../model/wording.js";
import { Chains } from "./chains.js";
import type { Definition } from "./decision.js";
import { singleEvent } from "./single-event.js";
import type { Situation } from "./situation.js";

/** Denecker, Bogaerts and Vennekens: the causes are what a walk back through the mechanisms reaches. */
export const dbv: Definition = singleEvent(({ compiled, actual }, effect) => {
  const isFalse = ([variable, code]: PrimitiveEvent): boolean => codeIn(actual, variable) !== code;
  return new Chains(effect, (variable) =>
    (compiled.mechanisms.get(variable) ?? [])
      .flatMap(({ triggers, enablers }) => {
        // What happened is owed to the triggers of each mechanism that ran, and never to enablers.
        if (codeIn(actual, variable)) return triggers.some(isFalse) || enablers.some(isFalse) ? [] : triggers;
        // A mechanism that failed either never started, or started and was stopped.
        return (triggers.some(isFalse) ? triggers : enablers).filter(isFalse);
      })
      .map(([parent]) => parent),
  ).asTest();
}, missingMechanisms);

function missingMechanisms({ compiled, effect }: Situation): string | undefined {
  const missing = upstream(compiled, variablesOf(effect))
    .filter((variable) => variable.equation && !compiled.mechanisms.has(variable))
    .filter(({ equation }) => equation?.kind !== "constant")
    .map(({ name }) => name);
  return missing.length > 0 ? `it needs mechanisms, and the model has none for ${listed(missing)}` : undefined;
}
