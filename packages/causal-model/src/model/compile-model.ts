import { ModelError } from "../errors.js";
import { type Expression, variablesOf } from "../expression/expression.js";
import { parseCondition, parseExpression } from "../expression/parse-expression.js";
import { Budget } from "../search/budget.js";
import { checkRange } from "./check-range.js";
import { type CompiledModel, encodeContext, requireRoot } from "./compiled-model.js";
import { declareVariables } from "./declare-variables.js";
import { evaluationOrder } from "./evaluation-order.js";
import type { ModelDocument } from "./model-document.js";
import { readMechanisms } from "./read-mechanisms.js";
import { readRules } from "./read-rules.js";
import { readTable } from "./read-table.js";
import { type Variable, variableNamed } from "./variable.js";
import { listed } from "./wording.js";

/** How far from 1 a sum of probabilities may be. Thirds written as 0.333333 pass. */
const SUM_TOLERANCE = 1e-5;

/** Checks all that the JSON Schema cannot, and compiles the expressions. */
export function compileModel(document: ModelDocument): CompiledModel {
  const signature = declareVariables(document);
  const budget = new Budget();

  /** Reads a field that is keyed by variable. */
  function byVariable<T, U>(
    field: string,
    entries: Readonly<Record<string, T>> = {},
    read: (entry: T, variable: Variable, place: string) => U,
  ): Map<Variable, U> {
    const found = new Map<Variable, U>();
    for (const name of Object.keys(entries)) {
      const variable = variableNamed(signature, name, field);
      found.set(variable, read(entries[name] as T, variable, `${field}.${name}`));
    }
    return found;
  }

  function valueFor(text: unknown, variable: Variable, place: string): Expression {
    const expression = parseExpression(String(text), signature, place, variable.holdsNames);
    checkRange(variable, expression, signature, place, budget);
    return expression;
  }

  for (const name of Object.keys(document.equations)) {
    const variable = variableNamed(signature, name, "equations");
    setEquation(variable, valueFor(document.equations[name], variable, `equations.${name}`));
  }
  byVariable("tables", document.tables, (table, variable, place) => {
    if (variable.equation) throw new ModelError(`${place}: ${variable.name} has an equation already`);
    setEquation(variable, readTable(table, variable, signature, place, budget));
  });
  if (document.ranking && document.typical) throw new ModelError('ranking: give this or "typical", and not both');
  const order = evaluationOrder(signature.variables);
  const context = encodeContext(signature, document.context);
  const roots = order.filter(({ equation }) => !equation);
  if (roots.length > context.size) {
    const unset = roots.filter((root) => !context.has(root)).map(({ name }) => name);
    throw new ModelError(`context: no value for ${listed(unset)}; each variable without an equation needs one`);
  }
  for (const name of document.background ?? []) {
    requireRoot(variableNamed(signature, name, "background"), "background");
  }
  byVariable("labels", document.labels, String);
  return {
    ...signature,
    order,
    context,
    effect: document.effect,
    timing: byVariable("timing", document.timing, checkTime),
    mechanisms: readMechanisms(document.mechanisms ?? [], signature, budget),
    rules: readRules(document.rules ?? [], signature, budget),
    typical: byVariable("typical", document.typical, valueFor),
    ranking: (document.ranking ?? []).map((text, index) => parseCondition(text, signature, `ranking.${index}`)),
    probabilities: byVariable("probabilities", document.probabilities, checkDistribution),
  };
}

function setEquation(variable: Variable, equation: Expression): void {
  variable.equation = equation;
  variable.parents = Array.from(variablesOf(equation));
  for (const parent of variable.parents) parent.children.push(variable);
}

function checkTime(time: number, _variable: Variable, place: string): number {
  if (time < 0) throw new ModelError(`${place}: a time cannot be negative`);
  return time;
}

function checkDistribution(weights: readonly number[], variable: Variable, place: string): number[] {
  requireRoot(variable, place);
  const { length } = variable.codes;
  if (weights.length !== length) throw new ModelError(`${place}: give one probability for each of ${length} values`);
  if (weights.some((weight) => weight < 0)) throw new ModelError(`${place}: a probability cannot be negative`);
  const sum = weights.reduce((total, weight) => total + weight, 0);
  if (Math.abs(sum - 1) > SUM_TOLERANCE) {
    throw new ModelError(`${place}: the probabilities sum to ${Number(sum.toPrecision(10))}, and must sum to 1`);
  }
  return weights.map((weight) => weight / sum);
}
