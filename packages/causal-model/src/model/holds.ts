import { ModelError } from "../errors.js";
import { evaluate } from "../expression/evaluate.js";
import { type Expression, occurs, variablesOf } from "../expression/expression.js";
import { parseCondition } from "../expression/parse-expression.js";
import type { Assignment, Domains, Model } from "./model.js";
import { encode, type Signature } from "./variable.js";

/** A statement about a world: an expression such as `"Y == 1 | Z > 2"`, or events that all occur. */
export type Condition<D extends Domains = Domains> = string | Assignment<D>;

/**
 * Whether a condition holds in a world. The default condition is the model's effect.
 *
 * @example
 * holds(model, solve(model, { intervention: { suzyThrows: false } }));
 */
export function holds<D extends Domains>(
  model: Model<D>,
  world: Assignment<NoInfer<D>>,
  condition?: Condition<NoInfer<D>>,
): boolean {
  const compiled = model.compiled();
  const expression = readCondition(compiled, condition ?? defaultEffect(model), "effect");
  const setting = encode(compiled, world, "world");
  const state: number[] = [];
  for (const variable of variablesOf(expression)) {
    const code = setting.get(variable);
    if (code === undefined) throw new ModelError(`world: no value for ${variable.name}`);
    state[variable.index] = code;
  }
  return evaluate(expression, state) === 1;
}

export function readCondition(signature: Signature, condition: string | object, place: string): Expression {
  if (typeof condition === "string") return parseCondition(condition, signature, place);
  return occurs(encode(signature, condition, place));
}

export function defaultEffect(model: Model): string {
  const { effect } = model.compiled();
  if (effect === undefined) throw new ModelError("effect: the model has none, and none was given");
  return effect;
}
