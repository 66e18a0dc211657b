import { checkOptions } from "../check-options.js";
import type { Model } from "../model/model.js";
import { variableNamed } from "../model/variable.js";

export interface CausalNode {
  /** The variable's name. */
  id: string;
  /** What the variable means, in words. */
  label?: string;
  /** Present on a root that is taken as given. */
  background?: boolean;
}

export interface CausalEdge {
  from: string;
  to: string;
}

/** Which variables each equation mentions. Parents come before their children. */
export interface CausalGraph {
  nodes: CausalNode[];
  edges: CausalEdge[];
}

export interface GraphOptions {
  /** Text for nodes, in addition to the model's own `labels`. */
  labels?: Readonly<Record<string, string>>;
}

/** The causal graph as plain JSON. A root that no equation mentions is an isolated node. */
export function causalGraph(model: Model, options: GraphOptions = {}): CausalGraph {
  // The other two diagrams pass their options on to this one, and so have them checked.
  checkOptions<GraphOptions & { context?: unknown }>(options, ["labels", "context"]);
  const compiled = model.compiled();
  const labels = new Map(Object.entries({ ...model.document.labels, ...options.labels }));
  for (const name of labels.keys()) variableNamed(compiled, name, "labels");
  return {
    nodes: compiled.order.map(({ name, background }) => ({
      id: name,
      ...(labels.has(name) && { label: labels.get(name) }),
      ...(background && { background }),
    })),
    edges: compiled.order.flatMap(({ name, parents }) => parents.map((parent) => ({ from: parent.name, to: name }))),
  };
}
