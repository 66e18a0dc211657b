import { BudgetError, ModelError } from "../errors.js";
import { parseCondition } from "../expression/parse-expression.js";
import { checkShape } from "./check-shape.js";
import { compileModel } from "./compile-model.js";
import { type CompiledModel, encodeContext } from "./compiled-model.js";
import type { Domains, Model } from "./model.js";
import type { CauseDefinition, Measure, ModelDocument } from "./model-document.js";
import { encode } from "./variable.js";
import { without } from "./without.js";

/** A definition without an override of its own takes that of the definition it is built on. */
const BUILT_ON: Partial<Record<CauseDefinition | Measure, CauseDefinition>> = {
  "hp-original-normal": "hp-original",
  "hp-modified-normal": "hp-modified",
  "hp-modified-part": "hp-modified",
  "hp-modified-part-normal": "hp-modified",
  "responsibility-modified": "hp-modified",
  "hp-updated-normal": "hp-updated",
  "responsibility-ch": "hp-updated",
  blame: "hp-updated",
  "hitchcock-active": "hitchcock",
};

/**
 * Checks a {@link ModelDocument} and compiles it. A fault is a `ModelError` that starts with `source`, if given.
 *
 * @example
 * const model = parseModel(JSON.parse(text), "forest-fire.json");
 */
export function parseModel(value: unknown, source?: string): Model {
  return located(source, () => {
    checkShape(value);
    const document = value;
    // The caller may change the object later, so it is saved as text. Few callers ever need that read back.
    const text = JSON.stringify(document);
    let copy: ModelDocument | undefined;
    const plain = compileModel({
      ...document,
      mechanisms: document.overrides?.dbv ? [] : document.mechanisms,
      rules: document.overrides?.bochman ? [] : document.rules,
    });
    checkQuestions(document, plain);
    const variants = new Map<string | undefined, CompiledModel>();
    for (const [definition, override] of Object.entries(document.overrides ?? {})) {
      if (!override) continue;
      const variant: ModelDocument = {
        ...document,
        equations: { ...document.equations, ...override.equations },
        tables: without(new Set(Object.keys(override.equations ?? {})), document.tables),
        timing: { ...document.timing, ...override.timing },
        // Mechanisms and rules need agree only with the equations of the definition that reads them.
        mechanisms: definition === "dbv" ? document.mechanisms : [],
        rules: definition === "bochman" ? document.rules : [],
      };
      const compiled = located(`overrides.${definition}`, () => compileModel(variant));
      variants.set(definition, compiled);
    }
    return {
      get document(): ModelDocument {
        copy ??= JSON.parse(text) as ModelDocument;
        return copy;
      },
      get domains(): Domains {
        return this.document.variables;
      },
      variables: plain.order.map(({ name }) => name),
      roots: plain.order.filter(({ equation }) => !equation).map(({ name }) => name),
      compiled: (definition) => variants.get(definition) ?? variants.get(definition && BUILT_ON[definition]) ?? plain,
    };
  });
}

/** Runs `work`, and puts `place` before the message of an error that it raises about the model. */
export function located<T>(place: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (place && (error instanceof ModelError || error instanceof BudgetError)) {
      error.message = `${place}: ${error.message}`;
    }
    throw error;
  }
}

function checkQuestions({ effect, queries = [] }: ModelDocument, compiled: CompiledModel): void {
  if (effect !== undefined) parseCondition(effect, compiled, "effect");
  for (const [index, query] of queries.entries()) {
    const place = `queries.${index}`;
    encode(compiled, query.cause, `${place}.cause`);
    encode(compiled, query.alternative ?? {}, `${place}.alternative`);
    encodeContext(compiled, query.context ?? {}, `${place}.context`);
    parseCondition(query.effect ?? "true", compiled, `${place}.effect`);
    parseCondition(query.foil ?? "true", compiled, `${place}.foil`);
    parseCondition(query.evidence ?? "true", compiled, `${place}.evidence`);
  }
}
