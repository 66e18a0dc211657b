import { SIMULATED_TYPES } from "@hvcr/qa-templates";
import {
  ALL_COLORS,
  COLORS,
  type Color,
  type Condition,
  type ObjectRef,
  type PhysicalIntervention,
  type Query,
  type QueryEvent,
} from "@hvcr/schemas";

export interface SolverEvent {
  happens: boolean;
  condition: Condition;
}

/** What a question's words say, and no more. An object on the table is named by its colour, and one of a stack as "the red block". */
export interface SolverQuery extends Pick<Query, "type" | "intervention" | "agent" | "mayBeHeld" | "mayBeRemoved"> {
  events: SolverEvent[];
  outcome: SolverEvent;
  options?: (SolverEvent[] | null)[];
  /** Of every object that it names. */
  colors: Color[];
  /** Those objects, if the question is about a stack. It is if it asks what falls. */
  things?: string[];
}

class OutOfScope extends Error {}

/**
 * A query as the solver may see it, or nothing if it is out of the solver's scope. It is built up field by field, so
 * that whatever else a query holds stays behind, such as its variables, whose names tell the objects' roles.
 */
export function solverQuery({
  type,
  events = [],
  outcome,
  intervention = [],
  agent,
  mayBeHeld = [],
  mayBeRemoved,
  options,
}: Query): SolverQuery | undefined {
  const isStack = outcome.condition?.kind === "falls";
  if (!SIMULATED_TYPES.includes(type) || (!isStack && (options || mayBeRemoved))) return undefined;
  const named = new Map<string, Color>();

  function name(object: ObjectRef): string {
    const color = isStack
      ? ALL_COLORS.find((each) => object === `the ${each} block` || object === `the ${each} ball`)
      : COLORS.find((each) => String(object).startsWith(`the ${each} `));
    if (!color) throw new OutOfScope();
    const own = isStack ? String(object) : color;
    named.set(own, color);
    return own;
  }

  function condition(of: Condition | undefined): Condition {
    if (isStack !== (of?.kind === "falls" || of?.kind === "present")) throw new OutOfScope();
    switch (of?.kind) {
      case "falls":
      case "present":
      case "moves":
        return { kind: of.kind, object: name(of.object) };
      case "moves-toward":
        return { kind: of.kind, object: name(of.object), other: name(of.other) };
      case "collides": {
        const after = of.after !== undefined && { after: name(of.after) };
        return { kind: of.kind, object: name(of.object), other: name(of.other), ...after };
      }
      case "not":
        return { kind: of.kind, of: condition(of.of) };
      case "all":
        return { kind: of.kind, of: of.of.map(condition) };
      default:
        throw new OutOfScope();
    }
  }

  function change(of: PhysicalIntervention): PhysicalIntervention {
    if (isStack && of.kind !== "remove") throw new OutOfScope();
    switch (of.kind) {
      case "hold":
      case "remove":
        return { kind: of.kind, object: name(of.object) };
      case "pin": {
        const after = of.afterTouching !== undefined && { afterTouching: name(of.afterTouching) };
        return { kind: of.kind, object: name(of.object), ...after };
      }
      case "speed":
        return { kind: of.kind, object: name(of.object), factor: of.factor };
      case "pass-through":
        return { kind: of.kind, objects: [name(of.objects[0]), name(of.objects[1])] };
      // Its velocity was worked out from the scene.
      case "launch":
        throw new OutOfScope();
    }
  }

  const event = (of: QueryEvent): SolverEvent => ({ happens: of.happens, condition: condition(of.condition) });
  try {
    return {
      type,
      // The other types speak of their events only through the change that they imagine.
      events: type === "sufficient_cause" ? events.map(event) : [],
      // The options of a counterfactual take the place of its outcome, which its words then do not name.
      outcome: event((type === "counterfactual_reasoning" && options?.find(Boolean)?.[0]) || outcome),
      ...(options && { options: options.map((each) => each?.map(event) ?? null) }),
      intervention: intervention.map(change),
      ...(agent !== undefined && { agent: name(agent) }),
      mayBeHeld: mayBeHeld.map(name),
      ...(mayBeRemoved && { mayBeRemoved: mayBeRemoved.map(name) }),
      colors: [...named.values()],
      ...(isStack && { things: [...named.keys()] }),
    };
  } catch (error) {
    if (error instanceof OutOfScope) return undefined;
    throw error;
  }
}

/** A stripped query in the form that the rules for answering take. */
export function withoutVariables({ events, outcome, options, ...rest }: SolverQuery): Omit<Query, "worlds"> {
  const unnamed = (event: SolverEvent): QueryEvent => ({ ...event, variable: "" });
  const choices = options && { options: options.map((each) => each?.map(unnamed) ?? null) };
  return { ...rest, events: events.map(unnamed), outcome: unnamed(outcome), ...choices };
}
