import { reach } from "./compiled-model.js";
import type { Assignment, Domains, Model } from "./model.js";
import { parseModel } from "./parse-model.js";
import { parseLiteral } from "./read-mechanisms.js";
import { decode, encode, type Variable } from "./variable.js";
import { without } from "./without.js";

/**
 * The model after `do(intervention)`: the forced variables lose their equations and become roots with those values.
 * Times at and below them are dropped, because they told of another world.
 *
 * @example
 * actualCauses(intervene(model, { suzyThrows: false }));
 */
export function intervene<D extends Domains>(model: Model<D>, intervention: Assignment<NoInfer<D>>): Model<D> {
  const compiled = model.compiled();
  const setting = encode(compiled, intervention, "intervention");
  const forced = new Set(Object.keys(intervention));
  const affected = new Set([...reach(setting.keys(), ({ children }) => children)].map(({ name }) => name));
  const headOf = (head: string): Variable => parseLiteral(head, compiled, "rules")[0];
  const {
    equations,
    tables,
    context,
    timing,
    mechanisms,
    rules,
    probabilities,
    overrides = {},
    queries,
    ...rest
  } = model.document;
  return parseModel({
    ...rest,
    equations: without(forced, equations),
    tables: without(forced, tables),
    context: { ...context, ...decode(setting) },
    timing: without(affected, timing),
    mechanisms: mechanisms?.filter(({ effect }) => !forced.has(effect)),
    rules: rules?.filter(({ head }) => !setting.has(headOf(head))),
    probabilities: without(forced, probabilities),
    overrides: Object.fromEntries(
      Object.entries(overrides).map(([definition, override]) => [
        definition,
        { equations: without(forced, override.equations), timing: without(affected, override.timing) },
      ]),
    ),
  }) as Model<D>;
}
