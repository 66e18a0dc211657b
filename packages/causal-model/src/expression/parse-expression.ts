import type jsep from "jsep";
import { ModelError } from "../errors.js";
import { outsideDomain, type Signature, variableNamed } from "../model/variable.js";
import { unknownName } from "../model/wording.js";
import { bounds } from "./bounds.js";
import { atLeast, constant, type Expression, not } from "./expression.js";
import { isLogical, isTruthValue, parity, product, same, times } from "./operators.js";
import { parseGate } from "./parse-gate.js";
import { MAX_NESTING, parseSyntax, type Syntax, tooDeep } from "./parse-syntax.js";

/** The largest size of an integer in a domain, an expression or any step of one. */
export const MAX_INTEGER = 1e12;

type Run = "and" | "or" | "xor" | "sum";

const RUNS: Readonly<Record<string, Run>> = { "&": "and", "|": "or", "^": "xor", "+": "sum", "-": "sum" };
const FUNCTIONS = ["min", "max", "abs", "xor"];
const GRAMMAR =
  "use variables, integers, 'names', true, false, min, max, abs, xor, ( ) and ! * % + - < <= > >= == != & ^ | ?:";

/** Parses an expression that gives a name or a number, as `givesName` says. */
export function parseExpression(text: string, signature: Signature, place: string, givesName: boolean): Expression {
  const gate = givesName ? undefined : parseGate(text, signature);
  return gate ?? new Translator(signature, place, false).typed(parseSyntax(text, place), 0, givesName);
}

/** Parses a statement about a world. Zero is false, and a comparison with a value outside the domain is refused. */
export function parseCondition(text: string, signature: Signature, place: string): Expression {
  return new Translator(signature, place, true).truth(parseSyntax(text, place), 0);
}

interface Typed {
  expression: Expression;
  isName: boolean;
}

class Translator {
  constructor(
    private readonly signature: Signature,
    private readonly place: string,
    private readonly checksNumbers: boolean,
  ) {}

  typed(node: jsep.Expression, depth: number, wantsName = false): Expression {
    const { expression, isName } = this.any(node as Syntax, depth);
    if (isName === wantsName) return expression;
    return this.fail(isName ? "a name is used as a number; compare it with == or !=" : "a number is used as a name");
  }

  truth(node: jsep.Expression, depth: number): Expression {
    const expression = this.typed(node, depth);
    return isTruthValue(expression) ? expression : not(same(expression, constant(0)));
  }

  private any(node: Syntax, depth: number): Typed {
    if (depth > MAX_NESTING) throw tooDeep(this.place);
    if (node.type === "Identifier") {
      const known = this.signature.variables.get(node.name);
      if (!known && this.signature.names.has(node.name)) return this.name(node.name);
      const variable = known ?? variableNamed(this.signature, node.name, this.place);
      return { expression: { kind: "variable", variable }, isName: variable.holdsNames };
    }
    if (node.type === "Literal" && typeof node.value === "string") return this.name(node.value);
    if (node.type === "ConditionalExpression") {
      const { expression: yes, isName } = this.any(node.consequent as Syntax, depth + 1);
      const no = this.typed(node.alternate, depth + 1, isName);
      return { expression: { kind: "if", operands: [this.truth(node.test, depth + 1), yes, no] }, isName };
    }
    const expression = this.number(node, depth + 1);
    if (isLogical(expression)) return { expression, isName: false };
    const [low, high] = bounds(expression);
    const isHuge = low < -MAX_INTEGER || high > MAX_INTEGER;
    return isHuge ? this.fail(`numbers must stay within ±${MAX_INTEGER}`) : { expression, isName: false };
  }

  private name(name: string): Typed {
    const code = this.signature.names.get(name);
    if (code === undefined) this.fail(unknownName("value", name, [...this.signature.names.keys()]));
    return { expression: constant(code), isName: true };
  }

  private number(node: Syntax, depth: number): Expression {
    if (node.type === "Literal" && node.value !== null) {
      const code = Number(node.value);
      return Number.isInteger(code) ? constant(code) : this.fail(`${node.raw} is not an integer`);
    }
    if (node.type === "UnaryExpression" && node.operator === "!") return not(this.truth(node.argument, depth));
    if (node.type === "UnaryExpression" && node.operator === "-") return times(-1, this.typed(node.argument, depth));
    if (node.type === "BinaryExpression") return this.binary(node, depth);
    if (node.type === "CallExpression" && node.callee.type === "Identifier") return this.call(node, depth);
    if (node.type === "Compound")
      this.fail(node.body.length ? `an operator is missing; ${GRAMMAR}` : "the expression is empty");
    return this.fail(`this is not an expression over the model; ${GRAMMAR}`);
  }

  private binary(node: jsep.BinaryExpression, depth: number): Expression {
    const { operator } = node;
    const run = RUNS[operator];
    if (run) return this.run(run, node, depth);
    if (operator === "==") return this.equality(node, depth);
    if (operator === "!=") return not(this.equality(node, depth));
    const left = this.typed(node.left, depth);
    const right = this.typed(node.right, depth);
    if (operator === ">=") return atLeast(left, right);
    if (operator === "<=") return atLeast(right, left);
    if (operator === "<") return not(atLeast(left, right));
    if (operator === ">") return not(atLeast(right, left));
    if (operator === "*") return product(left, right);
    if (operator !== "%") this.fail(`unknown operator ${operator}; ${GRAMMAR}`);
    if (bounds(right)[0] <= 0) this.fail("the right side of % must always be above 0");
    return { kind: "modulo", operands: [left, right] };
  }

  private call(node: jsep.CallExpression, depth: number): Expression {
    const { name } = node.callee as jsep.Identifier;
    if (!FUNCTIONS.includes(name)) this.fail(unknownName("function", name, FUNCTIONS));
    const operands = node.arguments.map((argument) => this.typed(argument, depth));
    const [first, second] = operands;
    if (!first) this.fail(`${name} needs an argument`);
    if (name === "min" || name === "max") return { kind: name, operands };
    if (name === "xor") return this.exclusiveOr(operands);
    return second ? this.fail("abs takes one argument") : { kind: "abs", operands: [first] };
  }

  /** Numbers are refused, since whoever writes `X ^ 2` means a power. */
  private exclusiveOr(operands: readonly Expression[]): Expression {
    if (operands.every(isTruthValue)) return parity(operands);
    return this.fail("^ and xor are exclusive or, and take only 0 and 1; write a square as X * X");
  }

  /** The parser nests `A | B | C` to the left. A loop flattens it, so a wide gate costs no stack. */
  private run(kind: Run, last: Syntax, depth: number): Expression {
    const operand = (node: jsep.Expression): Expression =>
      kind === "sum" || kind === "xor" ? this.typed(node, depth) : this.truth(node, depth);
    const operands: Expression[] = [];
    let node = last;
    for (; node.type === "BinaryExpression" && RUNS[node.operator] === kind; node = node.left as Syntax) {
      operands.push(node.operator === "-" ? times(-1, operand(node.right)) : operand(node.right));
    }
    operands.push(operand(node));
    operands.reverse();
    return kind === "xor" ? this.exclusiveOr(operands) : { kind, operands };
  }

  private equality(node: jsep.BinaryExpression, depth: number): Expression {
    const { expression: first, isName } = this.any(node.left as Syntax, depth);
    const second = this.typed(node.right, depth, isName);
    const [left, right] = first.kind === "constant" ? [second, first] : [first, second];
    if (left.kind === "variable" && right.kind === "constant" && !left.variable.domain.has(right.code)) {
      const value = isName ? [...this.signature.names.keys()][right.code] : right.code;
      if (isName || this.checksNumbers) this.fail(outsideDomain(left.variable, value));
    }
    return same(left, right);
  }

  private fail(cause: string): never {
    throw new ModelError(`${this.place}: ${cause}`);
  }
}
