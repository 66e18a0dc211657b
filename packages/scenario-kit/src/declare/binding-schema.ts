import type { Phrase } from "@hvcr/qa-templates";
import question from "@hvcr/schemas/schemas/question.schema.json" with { type: "json" };
import type { Binding } from "./binding.js";
import type { Aim } from "./forcing.js";
import { DATA, fields, listOf, NUMBER, TEXT, when } from "./shape-checker.js";

type Kind = { properties: { kind: { const: string } } };

function oneKindOf(kinds: readonly Kind[]): object {
  const hasKind = (kind: object): object => ({ type: "object", required: ["kind"], properties: { kind } });
  const known = hasKind({ enum: kinds.map(({ properties }) => properties.kind.const) });
  return { allOf: [known, ...kinds.map((each) => when(hasKind(each.properties.kind), each))] };
}

const AIM = fields<Aim>({ kind: { const: "aim" }, object: TEXT, at: TEXT, after: TEXT, seconds: NUMBER }, [
  "object",
  "at",
  "seconds",
]) as Kind;

const { Condition, PhysicalIntervention, Vector2, Vector3 } = question.definitions;

/** What `BINDING` and `FORCING` refer to. Conditions and changes are those that a stored question can hold. */
export const DEFINITIONS: Readonly<Record<string, object>> = {
  Vector2,
  Vector3,
  ObjectRef: { type: ["string", "integer"], errorMessage: "must be a role" },
  Condition: oneKindOf(Condition.anyOf),
  Change: oneKindOf([...PhysicalIntervention.anyOf, AIM]),
};

export const FORCING: object = when(DATA, {
  ...listOf({ $ref: "#/definitions/Change" }),
  errorMessage: "must be a list of changes, in square brackets",
});

export const BINDING: object = fields<Binding>(
  {
    phrase: fields<Phrase>({ subject: TEXT, does: TEXT, otherwise: TEXT, noun: TEXT, absence: TEXT }, [
      "subject",
      "does",
    ]),
    happens: when(DATA, { $ref: "#/definitions/Condition" }),
    prevent: FORCING,
    bringAbout: FORCING,
  },
  ["phrase", "happens"],
);
