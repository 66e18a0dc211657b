import { evaluate } from "../expression/evaluate.js";
import { variablesOf } from "../expression/expression.js";
import { naturalCode, upstream } from "../model/compiled-model.js";
import { codeIn, type Variable } from "../model/variable.js";
import { because, CONTRASTS, type Definition, fails } from "./decision.js";
import { alternatives, candidates, contrasts, type Situation, witnessGoal, worldUnder } from "./situation.js";
import { asWitness } from "./witness.js";

/** Some other value of one variable, with nothing else held, makes the effect false. */
export const butFor: Definition = {
  takes: CONTRASTS,
  check(situation, cause) {
    const [variable, another] = cause.keys();
    if (!variable || another) return fails({ kind: "conjunction" });
    const code = contrasts(situation, variable).find((other) => isWitness(situation, variable, other));
    if (code === undefined) return fails({ kind: "no-witness" });
    return because({ kind: "witness", ...asWitness(new Map([[variable, code]]), [variable]) });
  },
  list: (situation) => [...butForCauses(situation)].map((variable) => [variable]),
};

/** The but-for causes, in evaluation order. Each is a cause under all three Halpern-Pearl definitions. */
export function butForCauses(situation: Situation): Set<Variable> {
  const { compiled, actual, budget } = situation;
  const goal = witnessGoal(situation);
  const own = variablesOf(goal);
  const scratch = [...actual];
  /** For each variable so far, the codes that are witnesses. */
  const falsifying = new Map<Variable, Set<number>>();
  for (const variable of upstream(compiled, own).reverse()) {
    const [child, sibling] = variable.children.filter((other) => falsifying.has(other));
    const falsifies = (code: number): boolean => {
      if (!child || sibling || own.has(variable)) return isWitness(situation, variable, code);
      // A variable that acts through one child shares that child's answer, so chains and trees take linear time.
      budget.spend(child.parents.length);
      scratch[variable.index] = code;
      return falsifying.get(child)?.has(naturalCode(child, scratch, actual)) === true;
    };
    falsifying.set(variable, new Set(alternatives(situation, variable).filter(falsifies)));
    scratch[variable.index] = codeIn(actual, variable);
  }
  const isCause = (variable: Variable): boolean =>
    contrasts(situation, variable).some((code) => falsifying.get(variable)?.has(code));
  return new Set(candidates(situation).filter(isCause));
}

function isWitness(situation: Situation, variable: Variable, code: number): boolean {
  situation.budget.spend(situation.compiled.order.length);
  return evaluate(witnessGoal(situation), worldUnder(situation, [[variable, code]])) === 1;
}
