import { unknownName } from "@hvcr/causal-model";
import { ScenarioError } from "./scenario-error.js";

/** Every key of a type, or of any member of a union. The compiler keeps a list of them complete. */
export type Keys<T> = Readonly<Record<T extends unknown ? keyof T : never, true>>;

/**
 * Refuses a key that means nothing. Packs are loaded without a type check, so a misspelt one would be silently ignored.
 *
 * @param place Where the value stands, such as `stage.strike`.
 */
export function checkKeys(place: string, value: object | undefined, known: object): void {
  if (value === undefined) return;
  if (typeof value !== "object" || value === null) throw new ScenarioError(`${place} must be an object`);
  for (const key in value) if (!Object.hasOwn(known, key)) checkChoice(place, "key", key, Object.keys(known));
}

/** Refuses a name that is not among the choices, and suggests the nearest. */
export function checkChoice(place: string, kind: string, name: string | undefined, choices: readonly string[]): void {
  if (name === undefined || choices.includes(name)) return;
  const fault = choices.length > 0 ? unknownName(kind, `${name}`, choices) : `no ${kind} "${name}" is declared`;
  throw new ScenarioError(`${place}: ${fault}`);
}

/** Refuses a number that was left out, which would otherwise show only as an object at a position that is NaN. */
export function checkNumbers<T extends object>(
  place: string,
  options: T | undefined,
  keys: (keyof T & string)[],
): void {
  const missing = keys.find((key) => typeof options?.[key] !== "number");
  if (missing) throw new ScenarioError(`${place} needs a number for "${missing}"`);
}

export function checkPoint(place: string, point: unknown): void {
  if (Array.isArray(point) && typeof point[0] === "number" && typeof point[1] === "number") return;
  throw new ScenarioError(`${place} must be a point in metres, such as [0, 0]`);
}

export function repeated(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) !== index);
}
