import type { ReadyStructure } from "./bind-structure.js";
import { scenarioId } from "./scenario-id.js";
import { STRUCTURES } from "./structures.js";
import { isMap, valueAt } from "./value-at.js";

/** The ready structure that an annotation names, unless it has a model of its own. Its shape need not be valid. */
export function readyStructure(annotation: unknown): ReadyStructure | undefined {
  if (!isMap(annotation) || annotation.model !== undefined) return undefined;
  return valueAt(STRUCTURES, [scenarioId(String(annotation.scenario))]) as ReadyStructure | undefined;
}

/**
 * An annotation without what it holds for other structures: their roles, and the events that play none in this one.
 * A file keeps these, so that trying another structure and going back loses nothing.
 */
export function withoutSpareEvents(annotation: unknown): unknown {
  const structure = readyStructure(annotation);
  if (!structure || !isMap(annotation)) return annotation;
  const { roles, events } = annotation;
  const has = ({ roles: own }: ReadyStructure, role: string): boolean => Object.hasOwn(own, role);
  // A role that no structure has is a typing mistake, and stays to be reported.
  const isSpare = (role: string): boolean =>
    !has(structure, role) && Object.values(STRUCTURES).some((other) => has(other, role));
  const playing = Object.keys(structure.roles).map((role) => valueAt(roles, [role]) ?? role);
  const only = (map: object, keep: (key: string) => boolean): object =>
    Object.fromEntries(Object.entries(map).filter(([key]) => keep(key)));
  return {
    ...annotation,
    ...(isMap(roles) && { roles: only(roles, (role) => !isSpare(role)) }),
    ...(isMap(events) && { events: only(events, (key) => playing.includes(key)) }),
  };
}
