import type { Variable } from "../model/variable.js";
import { bounds, exactly } from "./bounds.js";
import { type Expression, variablesOf } from "./expression.js";

/** One variable having one value, which Halpern and Pearl call a primitive event. */
export type PrimitiveEvent = readonly [variable: Variable, code: number];

/** The single event that a condition states, however it is spelt: `Y`, `Y == 1`, `Y != 0`. */
export function asEvent(condition: Expression): PrimitiveEvent | undefined {
  const [variable, another] = variablesOf(condition);
  if (!variable || another) return undefined;
  const [code, ...others] = variable.codes.filter((candidate) => bounds(condition, () => exactly(candidate))[0]);
  return code === undefined || others.length > 0 ? undefined : [variable, code];
}
