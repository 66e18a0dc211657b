import { type PhysicalIntervention, type Query, type QueryEvent, type QuestionType, subsetsOf } from "@hvcr/schemas";

/** A simulated world, given by the changes that make it of the scene. */
type WorldChanges = PhysicalIntervention[];

/** Whether an event is as it says (taking place, or not) in the world that some changes make. */
export type WorldReader = (event: QueryEvent, world: WorldChanges) => boolean;

/** The types that physics alone can answer. */
export const SIMULATED_TYPES: readonly QuestionType[] = [
  "causality_identification",
  "individual_causal_effect",
  "counterfactual_reasoning",
  "sufficient_cause",
  "necessary_cause",
  "description",
];

/** The worlds that a query of a simulated type speaks of. */
export function worldsOf({
  type,
  intervention = [],
  agent = "",
  mayBeHeld = [],
}: Omit<Query, "worlds">): WorldChanges[] {
  const cases = subsetsOf(mayBeHeld.map((object): PhysicalIntervention => ({ kind: "hold", object })));
  if (type === "sufficient_cause") return cases;
  if (type === "causality_identification") return cases.flatMap((world) => [world, [...world, ...intervention]]);
  if (type === "individual_causal_effect") return [intervention, [...intervention, { kind: "remove", object: agent }]];
  return [intervention];
}

/**
 * The yes or no to a query of a simulated type, from its worlds alone.
 *
 * @example
 * simulatedAnswer(query, ({ condition, happens }, interventions) =>
 *   conditionHolds(condition, simulator(scene, { interventions, names })) === happens);
 */
export function simulatedAnswer({ type, events = [], outcome, worlds }: Query, holds: WorldReader): boolean {
  const outcomes = worlds.map((world) => holds(outcome, world));
  switch (type) {
    // Its worlds come in twos: without the change, then with it.
    case "causality_identification":
      return outcomes.some((result, index) => index % 2 === 1 && result !== outcomes[index - 1]);
    case "sufficient_cause":
      return worlds.every((world, index) => outcomes[index] || !events.every((event) => holds(event, world)));
    case "individual_causal_effect":
      return outcomes[0] === true && outcomes[1] === false;
    case "necessary_cause":
      return outcomes[0] === false;
    default:
      return outcomes[0] === true;
  }
}
