import { group } from "d3-array";
import { ModelError } from "../errors.js";
import type { PrimitiveEvent } from "../expression/as-event.js";
import { reach, upstream } from "../model/compiled-model.js";
import { codeIn, decode, restrict, type Variable } from "../model/variable.js";
import { pivotalSet } from "../search/pivotal-set.js";
import { Chains } from "./chains.js";
import { because, type Definition, fails } from "./decision.js";
import { singleEvent } from "./single-event.js";
import type { Situation } from "./situation.js";
import { contributes, forces } from "./sufficiency.js";
import { classesByMember, oncePerClass } from "./symmetry.js";

/** Bochman: with some other actual events the causal rules derive the effect from the cause, and not without it. */
export const bochman: Definition = singleEvent((situation, effect) => {
  const { compiled, actual, budget } = situation;
  const written = activeRules(situation);
  const scope = upstream(compiled, [effect]);
  const inScope = new Set(scope);

  /** Whether some rule for the variable has its whole body known. The default rules are the sets that force it. */
  function follows(variable: Variable, isKnown: (parent: Variable) => boolean): boolean {
    const isGiven = (parent: Variable): boolean => parent.background || isKnown(parent);
    budget.spend(1);
    return written.get(variable)?.some((body) => body.every(isGiven)) ?? forces(variable, isGiven, actual, budget);
  }

  /** Rules lead from parents to children, so one pass in evaluation order derives all that can be. */
  function derives(premises: readonly Variable[]): boolean {
    budget.spend(scope.length);
    const known = new Set(premises);
    const isKnown = (parent: Variable): boolean => known.has(parent);
    for (const variable of scope) {
      if (known.has(variable)) continue;
      if (axioms.has(variable) || (variable.parents.some(isKnown) && follows(variable, isKnown))) known.add(variable);
    }
    return known.has(effect);
  }

  const axioms = new Set(scope.filter((variable) => follows(variable, () => false)));
  // Written rules need not have the symmetry of the equations.
  const classOf = written.size === 0 ? classesByMember(situation) : new Map<Variable, Variable[]>();
  const isAxiomatic = derives([]);
  // Two quick answers: a cause must start a chain of rules, and one that derives the effect unaided needs no search.
  const chains = new Chains(
    effect,
    (variable, isNew) =>
      written.get(variable)?.flat() ??
      variable.parents.filter((parent) => isNew(parent) && contributes(parent, variable, actual, budget)),
  );
  const unaided = new Chains(effect, (variable) =>
    variable.parents.filter((parent) => follows(variable, (other) => other === parent)),
  );

  function premisesFor(cause: Variable): Variable[] | undefined {
    if (isAxiomatic || !chains.connects(cause)) return undefined;
    if (unaided.connects(cause)) return [];
    // Only rules below the cause can fire because of it, so only what they mention is worth assuming.
    const below = reach([cause], ({ children }) => children.filter((child) => inScope.has(child)));
    const mentioned = new Set([...below].flatMap((variable) => (variable === cause ? [] : variable.parents)));
    const others = [...mentioned].filter((variable) => variable !== cause && !variable.background);
    return pivotalSet(
      cause,
      [
        ...group(
          others.sort((a, b) => +below.has(a) - +below.has(b)),
          (other) => classOf.get(other) ?? other,
        ).values(),
      ],
      derives,
    );
  }

  const isCause = (cause: Variable): boolean => premisesFor(cause) !== undefined;
  return {
    isCause: classOf.size > 0 ? oncePerClass(situation, isCause) : isCause,
    check(cause) {
      const given = premisesFor(cause);
      if (!given) return fails({ kind: "no-derivation" });
      return because({ kind: "derivation", given: decode(restrict(actual, given)) });
    },
  };
});

/** For each variable whose actual value heads a written rule, the bodies that hold. */
function activeRules({ compiled, actual }: Situation): Map<Variable, Variable[][]> {
  const isTrue = ([variable, code]: PrimitiveEvent): boolean => codeIn(actual, variable) === code;
  const bodies = new Map<Variable, Variable[][]>();
  for (const { body, head } of compiled.rules.filter((rule) => isTrue(rule.head))) {
    const peers = bodies.get(head[0]) ?? [];
    if (body.every(isTrue)) peers.push(body.map(([variable]) => variable));
    bodies.set(head[0], peers);
  }
  for (const [{ name }, active] of bodies) {
    if (active.length === 0) throw new ModelError(`rules: none of them explains the actual value of ${name}`);
  }
  return bodies;
}
