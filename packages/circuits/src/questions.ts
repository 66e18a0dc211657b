// What can be asked of a circuit. Each question knows its entry in a plan, its worlds, and its answer in any sibling.
import { type QuestionPlan, subsetsOf } from "@hvcr/scenario-kit";
import { type Circuit, without, worldWithout } from "./circuit-model.js";
import { type Leg, launchedRoles, movesVariable } from "./legs.js";

export interface CircuitQuestion {
  type: Exclude<keyof QuestionPlan, "definition">;
  entry: unknown;
  /** The role that it is chiefly about. */
  role: string;
  /** What its words show when the names are masked. */
  form: string;
  /** Each lists the roles that are taken out of play. */
  worlds: string[][];
  /** Nothing where the definitions of actual causation disagree. */
  answer(circuit: Circuit): boolean | undefined;
}

const targetMoves = (circuit: Circuit, roles: readonly string[]): boolean => worldWithout(circuit, roles).Y === 1;
const effectHolds = (circuit: Circuit, roles: readonly string[]): boolean =>
  targetMoves(circuit, roles) === targetMoves(circuit, []);

export function counterfactual(roles: readonly [string, ...string[]]): CircuitQuestion {
  const answer = (circuit: Circuit): boolean => effectHolds(circuit, roles);
  return {
    type: "counterfactual",
    entry: without(roles),
    role: roles[0],
    form: `${roles.length}`,
    worlds: [[...roles]],
    answer,
  };
}

export function necessary(role: string): CircuitQuestion {
  const answer = (circuit: Circuit): boolean => !effectHolds(circuit, [role]);
  return { type: "necessary", entry: movesVariable(role), role, form: "", worlds: [[role]], answer };
}

/**
 * @param agent One that moves from the start, so that removing it ends as holding it does.
 * @param moved The outcome asked about: that the target moves, or that it stays.
 */
export function individualEffect(held: string, agent: string, moved: boolean): CircuitQuestion {
  return {
    type: "individualEffect",
    entry: { force: without([held]), agent, outcome: moved ? "Y" : "!Y" },
    role: agent,
    form: `${moved}`,
    worlds: [[held], [held, agent]],
    answer: (circuit) => targetMoves(circuit, [held]) === moved && targetMoves(circuit, [held, agent]) !== moved,
  };
}

export function identification(role: string, mayBeHeld: readonly string[]): CircuitQuestion {
  const cases = subsetsOf(mayBeHeld);
  return {
    type: "identification",
    entry: { cause: movesVariable(role), mayBeHeld },
    role,
    form: `${mayBeHeld.length}`,
    worlds: cases.flatMap((held) => [held, [...held, role]]),
    answer: (circuit) => cases.some((held) => targetMoves(circuit, held) !== targetMoves(circuit, [...held, role])),
  };
}

/** @param role One that moves from the start, and so in every case. */
export function sufficient(role: string, mayBeHeld: readonly string[]): CircuitQuestion {
  const worlds = subsetsOf(mayBeHeld);
  const answer = (circuit: Circuit): boolean => worlds.every((held) => effectHolds(circuit, held));
  return {
    type: "sufficient",
    entry: { cause: movesVariable(role), mayBeHeld },
    role,
    form: `${mayBeHeld.length}`,
    worlds,
    answer,
  };
}

export function description({ role, meets }: Leg): CircuitQuestion {
  return {
    type: "description",
    entry: meets,
    role,
    form: "",
    worlds: [],
    answer: (circuit) => circuit.facts[meets] === 1,
  };
}

/** A question of its own for responsibility, and one option for the other two. */
export function judgment(type: "responsibility" | "attribution" | "actualCause", role: string): CircuitQuestion {
  const entry = movesVariable(role);
  return { type, entry, role, form: "", worlds: [], answer: ({ answers }) => answers.unanimous({ [entry]: 1 }) };
}

export function planOf(questions: readonly CircuitQuestion[]): QuestionPlan {
  const plan: Record<string, unknown[]> = {};
  for (const { type, entry } of questions) plan[type] = [...(plan[type] ?? []), entry];
  return plan;
}

/** The roles that move in the video. */
export function movingRoles(circuit: Circuit): string[] {
  const facts = circuit.facts;
  return [...Object.keys(circuit.diagram.paths), ...circuit.bystanders].filter((role) => facts[movesVariable(role)]);
}

/** Every type about every mover, one at a time. */
export function simplestQuestions(circuit: Circuit): CircuitQuestion[] {
  const [moving, launched] = [movingRoles(circuit), launchedRoles(circuit.legs)];
  const others = (role: string): string[] => launched.filter((other) => other !== role);
  const settled = moving.filter((role) => judgment("responsibility", role).answer(circuit) !== undefined);
  return [
    ...moving.flatMap((role) => [counterfactual([role]), necessary(role), identification(role, others(role))]),
    ...launched.map((role) => sufficient(role, others(role))),
    ...launched.flatMap((held) =>
      others(held).map((agent) => individualEffect(held, agent, targetMoves(circuit, [held]))),
    ),
    ...circuit.legs.map(description),
    ...settled.flatMap((role) =>
      (["responsibility", "attribution", "actualCause"] as const).map((type) => judgment(type, role)),
    ),
  ];
}
