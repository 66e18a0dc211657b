import { checkOptions } from "../check-options.js";
import { encodeContext, run } from "./compiled-model.js";
import type { Assignment, Domains, Model, World } from "./model.js";
import { decode, encode, restrict } from "./variable.js";

export interface SolveOptions<D extends Domains = Domains> {
  /** Values of roots, in place of the model's own. */
  context?: Assignment<D>;
  /** Values to force, whatever the equations or the context say. */
  intervention?: Assignment<D>;
}

/**
 * The value of every variable. Without options, the actual world.
 *
 * @example
 * solve(model, { intervention: { suzyThrows: false } }).bottleShatters;
 */
export function solve<D extends Domains>(model: Model<D>, options: SolveOptions<NoInfer<D>> = {}): World<D> {
  checkOptions(options, ["intervention", "context"]);
  const compiled = model.compiled();
  const context = encodeContext(compiled, options.context ?? {});
  const intervention = encode(compiled, options.intervention ?? {}, "intervention");
  return decode(restrict(run(compiled, new Map([...context, ...intervention])), compiled.order)) as World<D>;
}
