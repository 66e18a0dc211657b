import { type ModelDocument, parseModel, solve } from "@hvcr/causal-model";
import type { Consensus, Phrase, QuestionPlan } from "@hvcr/qa-templates";
import type { Structure } from "@hvcr/structures";

type Phrases = Readonly<Record<string, Phrase>>;
type RolePairs = readonly (readonly [string, string])[];

/** A ready structure for real footage. Its model's variables have the names that annotations use. */
export interface ReadyStructure {
  description: string;
  /** What each role means, and whether its event happens in the clip. */
  roles: Readonly<Record<string, { meaning: string; happens: boolean }>>;
  model: ModelDocument;
  /** Pairs of roles of which the second comes strictly later, beyond what the equations imply. */
  order?: RolePairs;
  /** Pairs of roles that come at the same time. */
  together?: RolePairs;
  /** Pairs of roles that are one entity's doing. */
  sameActor?: RolePairs;
  consensus?: Consensus;
  /** Phrases that follow from the roles' own. */
  derive?(phrases: Phrases): Phrases;
  /** @param actor The entity that acts in a role's event. */
  plan(actor: (role: string) => string): QuestionPlan;
}

/** An event put between another and all that depends on it. */
interface IntermediateEvent {
  after: string;
  name: string;
  meaning: string;
}

export interface Binding extends Omit<ReadyStructure, "description" | "roles" | "model" | "consensus"> {
  /** The events that an annotator describes, in the order in which to ask for them. The others need no words. */
  roles: readonly string[];
  steps?: readonly IntermediateEvent[];
  /** Published judgments of real clips, beyond the declaration's. */
  judgments?: Consensus["judgments"];
}

/** A declared structure in the names of its events, with what real footage adds to it. */
export function bindStructure(declared: Structure, { roles, steps = [], judgments, ...rest }: Binding): ReadyStructure {
  const names = new Map(Object.entries(declared.events).map(([variable, { name }]) => [variable, name]));
  const model = steps.reduce(withStep, renamed(declared.model, names));
  const meanings = new Map([...Object.values(declared.events), ...steps].map(({ name, meaning }) => [name, meaning]));
  const actual = solve(parseModel(model));
  return {
    ...rest,
    description: declared.description,
    roles: Object.fromEntries(
      roles.map((role) => [role, { meaning: meanings.get(role) as string, happens: Boolean(actual[role]) }]),
    ),
    model,
    consensus: declared.consensus && {
      source: declared.consensus.source,
      judgments: { ...renamed(declared.consensus.judgments, names), ...judgments },
    },
  };
}

/** A model names its variables in keys, lists and expressions alike, and holds no prose. So it is renamed as text. */
function renamed<T>(data: T, names: ReadonlyMap<string, string>): T {
  return JSON.parse(JSON.stringify(data).replace(/\w+/g, (word) => names.get(word) ?? word));
}

function withStep(model: ModelDocument, { after, name }: IntermediateEvent): ModelDocument {
  const names = new Map([[after, name]]);
  const equations = Object.entries(model.equations).map(([variable, text]) => [variable, renamed(text, names)]);
  const mechanisms = (model.mechanisms ?? []).map((each) => ({ ...renamed(each, names), effect: each.effect }));
  return {
    ...model,
    variables: { ...model.variables, [name]: [0, 1] },
    equations: { ...Object.fromEntries(equations), [name]: after },
    mechanisms: [...mechanisms, { effect: name, triggers: [after] }],
  };
}
