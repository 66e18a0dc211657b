import { InputError } from "./input-error.js";
import { schemaChecker } from "./schema-checker.js";

/** Returns `value` typed, or throws an {@link InputError} that starts with `source`, such as a file name. */
export type DocumentParser<T> = (value: unknown, source: string) => T;

/** Makes a parser from a JSON Schema. */
export function documentParser<T>(schema: object): DocumentParser<T> {
  const problemsOf = schemaChecker(schema);
  return (value, source) => {
    const [problem] = problemsOf(value);
    if (problem) throw new InputError(`${source}: ${problem.field || "the document"} ${problem.message}`);
    return value as T;
  };
}
