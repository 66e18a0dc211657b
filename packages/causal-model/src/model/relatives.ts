import { reach } from "./compiled-model.js";
import type { Domains, Model } from "./model.js";
import { variableNamed } from "./variable.js";

type Name<D extends Domains> = keyof D & string;

/** The variables that a variable's equation mentions. */
export function parents<D extends Domains>(model: Model<D>, name: Name<NoInfer<D>>): Name<D>[] {
  return variableNamed(model.compiled(), name, "parents").parents.map((parent) => parent.name);
}

/** The variables with a path to this one, in evaluation order and without itself. */
export function ancestors<D extends Domains>(model: Model<D>, name: Name<NoInfer<D>>): Name<D>[] {
  return relatives(model, name, "parents");
}

/** The variables with a path from this one, in evaluation order and without itself. */
export function descendants<D extends Domains>(model: Model<D>, name: Name<NoInfer<D>>): Name<D>[] {
  return relatives(model, name, "children");
}

function relatives(model: Model, name: string, side: "parents" | "children"): string[] {
  const compiled = model.compiled();
  const found = reach(variableNamed(compiled, name, "variable")[side], (variable) => variable[side]);
  return compiled.order.filter((variable) => found.has(variable)).map((variable) => variable.name);
}
