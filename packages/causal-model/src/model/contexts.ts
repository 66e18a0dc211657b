import { checkOptions } from "../check-options.js";
import { Budget, type BudgetOptions } from "../search/budget.js";
import { walk } from "../search/walk.js";
import type { Assignment, Domains, Model } from "./model.js";
import { decode } from "./variable.js";

/** Every combination of values of the roots, background ones included. Each costs a step for each variable. */
export function* contexts<D extends Domains>(model: Model<D>, options: BudgetOptions = {}): Generator<Assignment<D>> {
  checkOptions(options, []);
  const budget = new Budget(options);
  const roots = model.compiled().order.filter(({ equation }) => !equation);
  for (const codes of walk<number>((path) => roots[path.length]?.codes ?? "found")) {
    budget.spend(model.variables.length);
    yield decode(roots.map((root, place) => [root, codes[place] as number])) as Assignment<D>;
  }
}
