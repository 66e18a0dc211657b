import { occurs, variablesOf } from "../expression/expression.js";
import { reach } from "../model/compiled-model.js";
import { codeIn, restrict, type Setting, type Variable } from "../model/variable.js";
import { type Choice, FOLLOW } from "../search/problem.js";
import { first } from "../search/walk.js";
import { butForCauses } from "./but-for.js";
import { because, CONTRASTS, type Decision, type Definition, fails } from "./decision.js";
import { routesTo } from "./routes.js";
import { singleEvent } from "./single-event.js";
import { alternatives, contrasts, type Situation, witnessGoal } from "./situation.js";
import { oncePerClass } from "./symmetry.js";
import { asWitness, choicesFor, search } from "./witness.js";

/** Hitchcock's active route: the effect depends on the cause while all that is off the route keeps its actual value. */
export const hitchcockActive: Definition = byRoutes("actual");

/** His weakly active route: what is off the route may take any values that leave those on it as they are. */
export const hitchcock: Definition = byRoutes("redundant");

type OffRoute = "actual" | "redundant";

function byRoutes(offRoute: OffRoute): Definition {
  const definition = singleEvent((situation, effect) => {
    const routesFrom = routesTo(effect, ({ parents }) => parents, situation.budget);
    const check = (cause: Variable): Decision => {
      for (const route of routesFrom(cause)) {
        const setting = witnessAlong(situation, route, offRoute);
        if (setting)
          return because({ kind: "route", route: route.map(({ name }) => name), ...asWitness(setting, [cause]) });
      }
      return fails({ kind: "no-route" });
    };
    // Where there is just one route, nothing off it responds to the cause, so dependence settles it without a search.
    const hasOneRoute = reach([effect], ({ parents }) => parents.filter(({ children }) => children.length === 1));
    let butForSet: Set<Variable> | undefined;
    const isCause = oncePerClass(situation, (cause) => {
      butForSet ??= butForCauses(situation);
      return (!situation.admissible && hasOneRoute.has(cause) && butForSet.has(cause)) || check(cause).isCause;
    });
    return { check, isCause };
  });
  return { ...definition, takes: CONTRASTS };
}

function witnessAlong(situation: Situation, route: readonly Variable[], offRoute: OffRoute): Setting | undefined {
  const { actual } = situation;
  const [cause, ...later] = route as [Variable, ...Variable[]];
  const onRoute = new Set(route);
  const goal = witnessGoal(situation);
  const inputs = variablesOf(goal, new Set(later.flatMap(({ parents }) => parents)));
  const choices = choicesFor(situation, goal, [], (variable): Choice[] => {
    if (variable === cause) return contrasts(situation, cause);
    if (onRoute.has(variable) || !inputs.has(variable)) return [FOLLOW];
    return [codeIn(actual, variable), ...(offRoute === "redundant" ? alternatives(situation, variable) : [])];
  });
  const pivot = { setting: restrict(actual, [cause]), effect: occurs(restrict(actual, later)) };
  return first(search(situation, { goal, choices, pivot }));
}
