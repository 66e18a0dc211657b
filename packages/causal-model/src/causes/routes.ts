import { reach } from "../model/compiled-model.js";
import type { Variable } from "../model/variable.js";
import type { Budget } from "../search/budget.js";
import { walk } from "../search/walk.js";

/**
 * For any variable, the directed paths from it to `effect`, both included. They use only the edges that `linksInto`
 * gives, and it is asked once about each variable.
 */
export function routesTo(
  effect: Variable,
  linksInto: (variable: Variable) => readonly Variable[],
  budget: Budget,
): (cause: Variable) => Iterable<readonly Variable[]> {
  const onward = new Map<Variable, Variable[]>();
  reach([effect], (variable) => {
    const linked = linksInto(variable).filter(({ background }) => !background);
    for (const parent of linked) if (!onward.get(parent)?.push(variable)) onward.set(parent, [variable]);
    return linked;
  });
  return (cause) =>
    walk<Variable>((path) => {
      budget.spend(1);
      const last = path.at(-1);
      if (!last) return cause === effect ? [] : [cause];
      return last === effect ? "found" : (onward.get(last) ?? []);
    });
}
