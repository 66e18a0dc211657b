import { type Mechanism, type ModelDocument, ModelError } from "@hvcr/causal-model";

export interface BooleanModel extends Omit<ModelDocument, "variables" | "mechanisms"> {
  effect: string;
  /** Each way in which a variable comes to be 1, as `"Y <- triggers / enablers"`, with literals such as `X` and `!X`. */
  mechanisms: readonly string[];
}

/**
 * A model document whose variables are those of its context and equations, each 0 or 1.
 *
 * @example
 * booleanModel({ context: { A: 1, B: 0 }, equations: { Y: "A & !B" }, effect: "Y == 1", mechanisms: ["Y <- A / !B"] });
 */
export function booleanModel({ context, equations, mechanisms = [], ...rest }: BooleanModel): ModelDocument {
  const variables = Object.fromEntries(Object.keys({ ...context, ...equations }).map((name) => [name, [0, 1]]));
  return { variables, equations, context, ...rest, mechanisms: mechanisms.map(parseMechanism) };
}

function parseMechanism(text: string): Mechanism {
  const [, effect, triggers, enablers] = /^\s*([^\s<]+)\s*<-([^/]*)(?:\/([^/]*))?$/.exec(text) ?? [];
  if (!effect) throw new ModelError(`the mechanism "${text}" must have the form "Y <- triggers / enablers"`);
  // Only separators are dropped here. `parseModel` reads each literal, and refuses a sign that it does not know.
  const literals = (list = ""): string[] => list.match(/(?:[!¬]\s*)?[^\s,&]+/g) ?? [];
  return { effect, triggers: literals(triggers), enablers: literals(enablers) };
}
