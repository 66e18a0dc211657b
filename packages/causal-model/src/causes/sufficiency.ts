import { group } from "d3-array";
import { bounds } from "../expression/bounds.js";
import { mayBeSymmetric, Roles } from "../expression/roles.js";
import { trend } from "../expression/trend.js";
import { codeIn, type State, type Variable } from "../model/variable.js";
import type { Budget } from "../search/budget.js";
import { findInputs, otherThan } from "../search/find-inputs.js";
import { pivotalSet } from "../search/pivotal-set.js";

/** Whether the `known` parents, at their values in `state`, give a variable its value whatever the others are. */
export function forces(
  variable: Variable,
  known: (parent: Variable) => boolean,
  state: State,
  budget: Budget,
): boolean {
  if (!variable.equation) return false;
  const codesOf = (parent: Variable): number[] => {
    const code = codeIn(state, parent);
    // The actual value goes last, as it is the least likely to change the outcome.
    return known(parent) ? [code] : [...parent.codes.filter((other) => other !== code), code];
  };
  return !findInputs(variable.equation, otherThan(codeIn(state, variable)), budget, codesOf, variable.parents);
}

/**
 * Whether `parent` is a necessary element of some set of `usable` parents that forces `variable`.
 * Other background parents stay fixed, so they are in every set.
 */
export function contributes(
  parent: Variable,
  variable: Variable,
  state: State,
  budget: Budget,
  usable: readonly Variable[] = variable.parents,
): boolean {
  budget.spend(variable.parents.length);
  if (worksAgainst(parent, variable, state)) return false;
  const symmetry =
    !parent.background && mayBeSymmetric(variable.parents, state) ? symmetryOf(variable, state) : undefined;
  const role = symmetry?.roles.get(parent);
  const known = usable.length === variable.parents.length ? symmetry?.verdicts : undefined;
  const others = usable.filter((other) => other !== parent && !other.background);
  const groups = symmetry
    ? [...group(others, (other) => symmetry.roles.get(other)).values()]
    : others.map((other) => [other]);
  const suffices = (set: readonly Variable[]): boolean => {
    const members = new Set(set);
    return forces(variable, (other) => members.has(other) || (other.background && other !== parent), state, budget);
  };
  const verdict = known?.get(role) ?? pivotalSet(parent, groups, suffices) !== undefined;
  known?.set(role, verdict);
  return verdict;
}

/** In one equation and one world, parents with the same role can trade places, and so share a verdict. */
interface Symmetry {
  roles: Map<Variable, string>;
  verdicts: Map<string | undefined, boolean>;
}

const symmetries = new WeakMap<State, Map<Variable, Symmetry>>();

function symmetryOf(variable: Variable, state: State): Symmetry {
  const inWorld = symmetries.get(state) ?? new Map<Variable, Symmetry>();
  symmetries.set(state, inWorld);
  const known = inWorld.get(variable);
  if (known) return known;
  const roles = new Roles(state);
  if (variable.equation) roles.read(variable.equation);
  const symmetry = {
    roles: new Map(variable.parents.map((parent) => [parent, roles.of(parent)])),
    verdicts: new Map(),
  };
  inWorld.set(variable, symmetry);
  return symmetry;
}

/** A vote against the winner helps in no coalition. Seeing that from the trend spares a search of them all. */
function worksAgainst(parent: Variable, variable: Variable, state: State): boolean {
  if (!variable.equation) return false;
  const { rises, falls } = trend(variable.equation, parent);
  if (rises && falls) return false;
  const [low, high] = bounds(variable.equation);
  const [lowering, raising] = rises ? parent.range : parent.range.toReversed();
  const [cause, outcome] = [codeIn(state, parent), codeIn(state, variable)];
  return (outcome === high && cause === lowering) || (outcome === low && cause === raising);
}
