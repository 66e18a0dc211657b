import { laterFormatProblem, type SchemaProblem, schemaChecker } from "@hvcr/schemas";
import schema from "../schemas/annotation.schema.json" with { type: "json" };
import type { Diagnostic } from "./diagnostic.js";

const problemsOf = schemaChecker(schema, { all: true });

/** Every way in which a value departs from the schema, and whether the other checks can run on it all the same. */
export function checkShape(value: unknown): { problems: Diagnostic[]; usable: boolean } {
  const later = laterFormatProblem(value);
  if (later) return { problems: [{ field: "formatVersion", message: `is ${later}` }], usable: false };
  const found = problemsOf(value);
  return {
    // The schema's only patterns ask for text that is not blank.
    problems: found.map(({ field, message, keyword }) => ({
      field,
      message: keyword === "pattern" ? "is missing" : message,
    })),
    usable: found.every(isHarmless),
  };
}

function isHarmless({ field, keyword }: SchemaProblem): boolean {
  return (
    ["additionalProperties", "pattern"].includes(keyword) ||
    (keyword === "required" && /^(clip\.\w+|events\.[^.]+\.subject)$/.test(field)) ||
    /^(formatVersion|draft|labelledBy|notes|clip\.(source|licence|camera)|overrides\.\d+\.(reason|by))$/.test(field)
  );
}
