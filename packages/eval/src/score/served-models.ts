import type { Reply } from "@hvcr/schemas";

/** The distinct names under which servers gave these replies. */
export function servedModelsOf(rows: readonly Reply[]): string[] {
  return [...new Set(rows.flatMap(({ servedModel }) => (typeof servedModel === "string" ? servedModel : [])))];
}

/** A warning, if one replier's rows are from several models. */
export function mixedWarning(servedModels: readonly string[], whose = "these replies"): string[] {
  return servedModels.length > 1 ? [`MIXED: ${whose} come from several models: ${servedModels.join(", ")}`] : [];
}
