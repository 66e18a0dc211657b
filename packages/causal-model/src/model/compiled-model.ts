import { ModelError } from "../errors.js";
import type { PrimitiveEvent } from "../expression/as-event.js";
import { evaluate } from "../expression/evaluate.js";
import type { Expression } from "../expression/expression.js";
import { codeIn, encode, type Setting, type Signature, type State, type Variable } from "./variable.js";

/** A checked model, as one definition sees it. */
export interface CompiledModel extends Signature {
  /** Parents before children. */
  readonly order: readonly Variable[];
  readonly context: Setting;
  /** The model's own effect, as it was written. */
  readonly effect: string | undefined;
  readonly timing: ReadonlyMap<Variable, number>;
  readonly mechanisms: ReadonlyMap<Variable, readonly { triggers: PrimitiveEvent[]; enablers: PrimitiveEvent[] }[]>;
  readonly rules: readonly { body: PrimitiveEvent[]; head: PrimitiveEvent }[];
  readonly typical: ReadonlyMap<Variable, Expression>;
  /** The most normal worlds come first. */
  readonly ranking: readonly Expression[];
  readonly probabilities: ReadonlyMap<Variable, readonly number[]>;
}

/** Evaluates the equations in order, with the variables in `setting` overridden. */
export function run({ order, context }: CompiledModel, setting: Setting): State {
  const state = new Array<number>(order.length).fill(0);
  for (const variable of order) {
    const code = setting.get(variable) ?? context.get(variable) ?? evaluate(variable.equation as Expression, state);
    state[variable.index] = code;
  }
  return state;
}

/** The code that a variable would take in `state` if it were left alone. */
export function naturalCode(variable: Variable, state: State, actual: State): number {
  return variable.equation ? evaluate(variable.equation, state) : codeIn(actual, variable);
}

/** Checks values that are meant for roots. */
export function encodeContext(signature: Signature, context: object, place = "context"): Setting {
  const setting = encode(signature, context, place);
  for (const variable of setting.keys()) requireRoot(variable, place);
  return setting;
}

export function requireRoot({ name, equation }: Variable, place: string): void {
  if (equation) throw new ModelError(`${place}: ${name} has an equation, and only roots belong here`);
}

/** The given variables and all that steps along `next` lead to. */
export function reach(start: Iterable<Variable>, next: (variable: Variable) => Iterable<Variable>): Set<Variable> {
  const found = new Set(start);
  for (const variable of found) for (const other of next(variable)) found.add(other);
  return found;
}

/** The given variables and their ancestors, in evaluation order. */
export function upstream({ order }: CompiledModel, variables: Iterable<Variable>): Variable[] {
  const found = reach(variables, ({ parents }) => parents);
  return order.filter((variable) => found.has(variable));
}
