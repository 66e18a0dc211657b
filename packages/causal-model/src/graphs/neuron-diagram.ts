import { ModelError } from "../errors.js";
import type { Domains, Model } from "../model/model.js";
import { isBoolean, variableNamed } from "../model/variable.js";
import { Budget } from "../search/budget.js";
import { exactTrend } from "../search/exact-trend.js";
import type { CausalNode } from "./causal-graph.js";
import { type TwinEdge, type TwinNetworkOptions, twinNetwork } from "./twin-network.js";

/** Lewis's picture of the actual world: which variables fire, and which connections stimulate or inhibit. */
export interface NeuronDiagram {
  neurons: (CausalNode & { fires: boolean })[];
  /** `mixed` is for a parent that can do either, as in an exclusive or. */
  connections: (TwinEdge & { kind: "stimulatory" | "inhibitory" | "mixed" })[];
}

/** The neuron diagram of a Boolean model, as plain JSON. */
export function neuronDiagram<D extends Domains>(
  model: Model<D>,
  options: TwinNetworkOptions<NoInfer<D>> = {},
): NeuronDiagram {
  const compiled = model.compiled();
  const other = compiled.order.find((variable) => !isBoolean(variable));
  if (other) throw new ModelError(`a neuron diagram needs Boolean variables, and ${other.name} is not one`);
  const { nodes, factual } = twinNetwork(model, [], options);
  const budget = new Budget(options);
  return {
    neurons: nodes.map((node) => ({ ...node, fires: Boolean(factual.values[node.id]) })),
    connections: factual.edges.map((edge) => {
      const { equation } = variableNamed(compiled, edge.to, "edge");
      const { rises, falls } = equation
        ? exactTrend(equation, variableNamed(compiled, edge.from, "edge"), budget)
        : { rises: true, falls: true };
      return { ...edge, kind: rises === falls ? "mixed" : rises ? "stimulatory" : "inhibitory" };
    }),
  };
}
