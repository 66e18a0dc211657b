// Packs are loaded without a type check, so what they declare is checked against a JSON Schema.
import { type SchemaProblem, schemaChecker } from "@hvcr/schemas";
import { checkChoice, type Keys } from "./check-keys.js";
import { ScenarioError } from "./scenario-error.js";

export const TEXT = { type: "string" };
export const NUMBER = { type: "number" };
export const BOOLEAN = { type: "boolean" };
export const ID = {
  ...TEXT,
  pattern: "^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
  errorMessage: "must be lower-case words joined by hyphens",
};
/** A value that whatever reads it will check. */
export const ANY = {};
/** Anything but a function or `undefined`, for which JSON has no type. */
export const DATA = { type: ["object", "array", "string", "number", "boolean", "null"] };
export const FUNCTION = { not: DATA, errorMessage: "must be a function" };

export const listOf = (items: object): object => ({ type: "array", items });
export const mapOf = (values: object): object => ({ type: "object", additionalProperties: values });

/** An object with only the keys of `T`. The compiler keeps the list complete. */
export function fields<T>(properties: Record<keyof Keys<T>, object>, required: (keyof Keys<T>)[] = []): object {
  return { type: "object", properties, required, additionalProperties: false };
}

/** Unlike `anyOf`, it reports the problems of only the alternative that was meant. */
export function when(test: object, schema: object, otherwise: object = ANY): object {
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
  return { if: test, then: schema, else: otherwise };
}

/** Makes a function that refuses a value of another shape. Its message starts with `at`, and gives the culprit's path. */
export function shapeChecker(schema: object): (at: string, value: unknown) => void {
  const problemsOf = schemaChecker(schema, { all: true });
  return (at, value) => {
    const problems = problemsOf(value);
    // A misspelt key also leaves the right one missing, and is the better clue.
    const problem = problems.find(({ keyword }) => keyword === "additionalProperties") ?? problems[0];
    if (problem) refuse(at, problem);
  };
}

function refuse(at: string, { field, keyword, message, unknown }: SchemaProblem): never {
  const path = field.replace(/\.(\d+)(?=\.|$)/g, "[$1]");
  const [, parent = "", key = ""] = /^(?:(.*)\.)?([^.]*)$/s.exec(path) ?? [];
  const place = parent ? `${at}, ${parent}` : at;
  // The key says what kind of thing a choice is, as "color" or "worlds[0]" does.
  const kind = keyword === "enum" ? key.replace(/s?\[\d+\]$/, "") : "key";
  if (unknown) checkChoice(place, kind, unknown.name, unknown.choices);
  throw new ScenarioError(keyword === "required" ? `${place} has no "${key}"` : `${at}: ${path} ${message}`);
}
