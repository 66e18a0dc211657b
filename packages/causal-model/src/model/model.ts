import type { CompiledModel } from "./compiled-model.js";
import type { CauseDefinition, Measure, ModelDocument, Value } from "./model-document.js";

/** The domain of each variable, by name. */
export type Domains = Readonly<Record<string, readonly Value[]>>;

/** A value for every variable. */
export type World<D extends Domains = Domains> = { -readonly [Name in keyof D]: D[Name][number] };

/** Values for some variables: a cause, an intervention or a context. */
export type Assignment<D extends Domains = Domains> = string extends keyof D
  ? Record<string, Value>
  : Partial<World<D>>;

/** A checked structural causal model. Make one with `parseModel` or `defineModel`. */
export interface Model<D extends Domains = Domains> {
  /** The model as plain JSON. Its context and effect are the defaults of every function. */
  readonly document: ModelDocument;
  readonly domains: D;
  /** Every variable's name, parents before children. */
  readonly variables: readonly string[];
  /** The variables without an equation, background ones included. */
  readonly roots: readonly string[];
  /** The compiled model under a definition's overrides. It is for the library's own use. */
  readonly compiled: (definition?: CauseDefinition | Measure) => CompiledModel;
}
