import { keysOf, scenarioId, valueAt } from "@hvcr/real-video-annotations/editing";
import type { AnnotationFolder } from "../../../src/studio/annotation-api.js";
import { title } from "../words.js";
import { type Form, textAt } from "./form.js";

type Structure = AnnotationFolder["structures"][string];

export interface Role {
  name: string;
  /** The key of the event that plays it, which may not exist yet. */
  key: string;
  meaning?: string;
  happens: boolean;
}

export function structureOf({ folder, value }: Form): Structure | undefined {
  if (valueAt(value, ["model"]) !== undefined) return undefined;
  return valueAt(folder.structures, [scenarioId(textAt(value, ["scenario"]))]) as Structure | undefined;
}

/** The roles of the working copy's structure. Without a ready structure, each event stands for itself. */
export function rolesOf(form: Form): Role[] {
  const structure = structureOf(form);
  if (!structure) return keysOf(valueAt(form.value, ["events"])).map((key) => ({ name: key, key, happens: true }));
  return Object.entries(structure.roles).map(([name, role]) => ({
    ...role,
    name,
    key: textAt(form.value, ["roles", name]) || name,
  }));
}

/** "takenResult" as "Taken result". */
export function inWords(name: string): string {
  return title(name.replace(/[A-Z]/g, " $&").trim().toLowerCase());
}

const LABELS = new Map(Object.entries({ subject: "who", object: "whom", path: "file", scenario: "structure" }));

/** A field, such as `events.hit.subject`, as the form labels it: "First: who". */
export function fieldInWords(form: Form, field: string): string {
  const parts = field.split(".");
  const [section, key] = parts;
  if (key !== undefined && (section === "events" || section === "roles"))
    parts.splice(0, 2, rolesOf(form).find((role) => role.key === key)?.name ?? key);
  const [first, ...others] = parts.map((part) => LABELS.get(part) ?? part);
  return [inWords(first || "the file"), ...others].join(": ");
}
