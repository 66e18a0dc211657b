import { contributes } from "../causes/sufficiency.js";
import { ModelError } from "../errors.js";
import { encodeContext, run } from "../model/compiled-model.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import type { Value } from "../model/model-document.js";
import { decode, encode, restrict, type Variable } from "../model/variable.js";
import { Budget, type BudgetOptions } from "../search/budget.js";
import { type CausalNode, causalGraph, type GraphOptions } from "./causal-graph.js";

/**
 * Whether an edge's influence took effect in one world.
 *
 * - `active`: the parent's value was a necessary element of some set of parents' values that sufficed for the
 *   child's value. That covers preventing as well as producing, and each of two overdetermining causes.
 * - `inactive`: it was not.
 * - `cut`: the intervention forced the child, so no parent had a say.
 */
export type EdgeState = "active" | "inactive" | "cut";

export interface TwinEdge {
  from: string;
  to: string;
  state: EdgeState;
}

export interface TwinWorld {
  /** The forced values. Empty in the factual world. */
  intervention: Record<string, Value>;
  /** The value of every variable. */
  values: Record<string, Value>;
  edges: TwinEdge[];
}

/** The factual world beside counterfactual ones that share its context. */
export interface TwinNetwork {
  nodes: CausalNode[];
  factual: TwinWorld;
  counterfactuals: TwinWorld[];
}

export interface TwinNetworkOptions<D extends Domains = Domains> extends GraphOptions, BudgetOptions {
  /** Values of roots, in place of the model's own. */
  context?: Assignment<D>;
}

/**
 * The twin network as plain JSON, with one counterfactual world for each intervention.
 *
 * @example
 * twinNetwork(model, [{ suzyThrows: false }]).counterfactuals[0].values.billyHits;
 */
export function twinNetwork<D extends Domains>(
  model: Model<D>,
  interventions: readonly Assignment<NoInfer<D>>[] = [],
  options: TwinNetworkOptions<NoInfer<D>> = {},
): TwinNetwork {
  if (!Array.isArray(interventions)) throw new ModelError("interventions: give a list of them, as in [{ X: 0 }]");
  const compiled = model.compiled();
  const context = encodeContext(compiled, options.context ?? {});
  const budget = new Budget(options);

  function world(intervention: object): TwinWorld {
    const forced = encode(compiled, intervention, "intervention");
    const state = run(compiled, new Map([...context, ...forced]));
    const stateOf = (parent: Variable, child: Variable): EdgeState =>
      forced.has(child) ? "cut" : contributes(parent, child, state, budget) ? "active" : "inactive";
    return {
      intervention: decode(forced),
      values: decode(restrict(state, compiled.order)),
      edges: compiled.order.flatMap((child) =>
        child.parents.map((parent) => ({ from: parent.name, to: child.name, state: stateOf(parent, child) })),
      ),
    };
  }

  return { nodes: causalGraph(model, options).nodes, factual: world({}), counterfactuals: interventions.map(world) };
}
