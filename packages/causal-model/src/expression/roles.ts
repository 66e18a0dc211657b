import { group } from "d3-array";
import { codeIn, type State, type Variable } from "../model/variable.js";
import { type Expression, variablesOf } from "./expression.js";

const COMMUTATIVE: readonly Expression["kind"][] = ["and", "or", "sum", "min", "max", "product", "equal"];

/**
 * Where each variable occurs. Two play the same roles when each occurs only in terms of its own, such as `(V1 == 2)`,
 * and the two terms have one form and are operands of one commutative operator.
 */
export class Roles {
  private readonly roles = new Map<Variable, string[]>();
  private places = 0;

  constructor(private readonly actual: State) {}

  /** The same text for two variables that have one domain, one actual value and the same roles. */
  of(variable: Variable): string {
    return [variable.codes, codeIn(this.actual, variable), this.roles.get(variable)?.toSorted()].join(";");
  }

  /** Operands that can change places share a `place`. */
  read(expression: Expression, place = this.places++): void {
    const [variable, another] = [...variablesOf(expression)].filter(({ background }) => !background);
    if (!variable) return;
    if (!another || !("operands" in expression)) {
      const role = `${place}:${this.form(expression, () => "x")}`;
      if (!this.roles.get(variable)?.push(role)) this.roles.set(variable, [role]);
      return;
    }
    const shared = COMMUTATIVE.includes(expression.kind) ? this.places++ : undefined;
    for (const operand of expression.operands) this.read(operand, shared);
  }

  /** The expression as text. No intervention reaches a background variable, so it counts as its value. */
  form(expression: Expression, nameOf: (variable: Variable) => string): string {
    if (expression.kind === "constant") return String(expression.code);
    if (expression.kind === "variable") {
      const { variable } = expression;
      return variable.background ? String(codeIn(this.actual, variable)) : nameOf(variable);
    }
    const operator = expression.kind === "times" ? expression.factor : expression.kind;
    return `${operator}(${expression.operands.map((operand) => this.form(operand, nameOf))})`;
  }
}

/** Symmetry among fewer variables saves less than it costs to find. */
export const WORTHWHILE_SIZE = 4;

/** A quick look that spares most small models the search for symmetry: enough of the inputs must have one outline. */
export function mayBeSymmetric(inputs: readonly Variable[], state: State): boolean {
  if (inputs.length < WORTHWHILE_SIZE) return false;
  const outlines = [...group(inputs, (input) => `${codeIn(state, input)} ${input.parents.length}`).values()];
  return outlines.some(({ length }) => length >= WORTHWHILE_SIZE);
}
