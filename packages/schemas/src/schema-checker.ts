import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";

/** One way in which a value departs from its schema. */
export interface SchemaProblem {
  /** Such as `events.0.time`. It is empty for the whole document. */
  field: string;
  /** Words that follow the field's name, such as "must be a number". */
  message: string;
  /** The schema's keyword that failed, such as `required`. */
  keyword: string;
  /** A key or a value that is not among those allowed, with those that are. */
  unknown?: { name: string; choices: string[] };
}

const OPTIONS = {
  allowUnionTypes: true,
  verbose: true,
  keywords: ["errorMessage"],
  // Each thread compiles its schemas afresh, and these two passes were nearly half of that work.
  validateSchema: false,
  code: { optimize: false },
};

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of named fields",
};

/**
 * Makes a function that lists a value's problems, at most one for each field. Without `all`, it stops at the first field
 * that has one. The schema is compiled on first use, which keeps imports quick. Any part of it may give its own words as
 * `errorMessage`.
 */
export function schemaChecker(schema: object, { all = false } = {}): (value: unknown) => SchemaProblem[] {
  let validate: ValidateFunction | undefined;
  return (value) => {
    validate ??= new Ajv({ ...OPTIONS, allErrors: all }).compile(schema);
    if (validate(value)) return [];
    // A union reports each of its branches and then itself. The first is enough.
    const byField = new Map<string, SchemaProblem>();
    for (const error of validate.errors ?? []) {
      const field = fieldOf(error);
      if (!byField.has(field))
        byField.set(field, { field, message: explain(error), keyword: error.keyword, ...unknownOf(error) });
    }
    return [...byField.values()];
  };
}

function fieldOf({ instancePath, params }: ErrorObject): string {
  return [...instancePath.split("/").slice(1), params.missingProperty ?? params.additionalProperty ?? []]
    .flat()
    .join(".");
}

function unknownOf({ keyword, params, data, parentSchema }: ErrorObject): Pick<SchemaProblem, "unknown"> {
  if (keyword === "enum")
    return {
      unknown: {
        name: typeof data === "string" ? data : JSON.stringify(data),
        choices: params.allowedValues.map(String),
      },
    };
  if (keyword !== "additionalProperties") return {};
  return { unknown: { name: params.additionalProperty, choices: Object.keys(parentSchema?.properties ?? {}) } };
}

function explain({ keyword, params, message = "", parentSchema }: ErrorObject): string {
  if (parentSchema?.errorMessage) return parentSchema.errorMessage;
  switch (keyword) {
    case "required":
      return "is missing";
    case "additionalProperties":
      return `is not a field here; the fields are ${Object.keys(parentSchema?.properties ?? {}).join(", ")}`;
    case "enum":
      return `must be one of ${params.allowedValues.join(", ")}`;
    case "const":
      return `must be ${JSON.stringify(params.allowedValue)}`;
    case "type": {
      const types: string[] = [params.type].flat();
      return `must be ${types.map((type) => TYPE_WORDS[type] ?? type).join(" or ")}`;
    }
    default:
      return message;
  }
}
