import type { DefinitionKey } from "@hvcr/schemas";

/** The definitions of actual cause that questions use, by their names in `@hvcr/causal-model`. */
export const DEFINITION_NAMES = ["hp-modified", "bv", "dbv", "bochman"] as const;

export type DefinitionName = (typeof DEFINITION_NAMES)[number];

/** What a dataset's files call each definition. These are the HVCR paper's abbreviations. */
export const STORED_KEYS: Readonly<Record<DefinitionName, DefinitionKey>> = {
  "hp-modified": "HP",
  bv: "BV",
  dbv: "DBV",
  bochman: "Boc",
};
