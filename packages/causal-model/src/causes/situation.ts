import { ModelError } from "../errors.js";
import { allOf, type Expression, not, variablesOf } from "../expression/expression.js";
import { type CompiledModel, encodeContext, run, upstream } from "../model/compiled-model.js";
import { type Condition, defaultEffect, readCondition } from "../model/holds.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import type { CauseDefinition, Measure } from "../model/model-document.js";
import { codeIn, encode, type Setting, type State, type Variable } from "../model/variable.js";
import { describeCondition } from "../model/wording.js";
import { backtrack } from "../search/backtrack.js";
import { Budget, type BudgetOptions } from "../search/budget.js";
import type { Solver } from "../search/problem.js";

export interface SituationOptions<D extends Domains = Domains> extends BudgetOptions {
  /** The outcome to explain. Default: the model's effect. */
  effect?: Condition<D>;
  /** Values of roots, in place of the model's own. */
  context?: Assignment<D>;
  /** Runs the Halpern-Pearl searches, in place of the built-in backtracking. */
  solver?: Solver;
}

/** A model in one context, which Halpern and Pearl call a situation, with the effect that is asked about. */
export interface Situation {
  readonly compiled: CompiledModel;
  readonly actual: State;
  readonly effect: Expression;
  readonly effectText: string;
  /** The variable that the effect is about, if it is about just one. */
  readonly effectVariable: Variable | undefined;
  /** What else must hold in a witness's world, where the effect fails: that it is normal enough, or the foil. */
  readonly admissible?: Expression;
  /** The values that some variables must take instead, if they are in the cause. */
  readonly alternative?: Setting;
  /** Whether an effect about one variable may have that variable as its cause. */
  readonly reflexive?: boolean;
  readonly budget: Budget;
  readonly solver: Solver;
}

export function situationOf<D extends Domains>(
  model: Model<D>,
  definition: CauseDefinition | Measure,
  options: SituationOptions<D>,
  budget: Budget = new Budget(options),
): Situation {
  const { effect = defaultEffect(model), context = {}, solver = backtrack } = options;
  const compiled = model.compiled(definition);
  const actual = run(compiled, encodeContext(compiled, context));
  const condition = readCondition(compiled, effect, "effect");
  const [variable, another] = variablesOf(condition);
  return {
    compiled,
    actual,
    effect: condition,
    effectVariable: another ? undefined : variable,
    effectText: describeCondition(effect),
    budget,
    solver,
  };
}

export function readCause({ compiled }: Situation, cause: object): Setting {
  const setting = encode(compiled, cause, "cause");
  if (setting.size === 0) throw new ModelError("cause: name at least one variable and its value");
  return setting;
}

export function requirePartOf(cause: Setting, alternative: Setting | undefined): void {
  const extra = [...(alternative?.keys() ?? [])].find((variable) => !cause.has(variable));
  if (extra) throw new ModelError(`alternative: ${extra.name} is not part of the cause`);
}

/** The situation with one more demand on witnesses. */
export function requiring(situation: Situation, condition: Expression): Situation {
  const { admissible } = situation;
  return { ...situation, admissible: admissible ? allOf([admissible, condition]) : condition };
}

/** What holds in the world of a witness. */
export function witnessGoal({ effect, admissible }: Situation): Expression {
  return admissible ? allOf([not(effect), admissible]) : not(effect);
}

/** The variable that cannot be a cause because the effect is about it alone, if there is one. */
export function effectItself({ effectVariable, reflexive }: Situation): Variable | undefined {
  return reflexive ? undefined : effectVariable;
}

/** The variables that can be in a cause: those that bear on `about`, less background ones and the effect itself. */
export function candidates(situation: Situation, about: Expression = situation.effect): Variable[] {
  const itself = effectItself(situation);
  return upstream(situation.compiled, variablesOf(about)).filter(
    (variable) => !variable.background && variable !== itself,
  );
}

/** The codes that a member of the cause may take instead of its own. */
export function contrasts(situation: Situation, variable: Variable): number[] {
  const given = situation.alternative?.get(variable);
  return given === undefined ? alternatives(situation, variable) : [given];
}

/** The codes that a variable does not actually have. */
export function alternatives({ actual }: Situation, variable: Variable): number[] {
  return variable.codes.filter((code) => code !== codeIn(actual, variable));
}

/** The world that an intervention makes of the actual context. */
export function worldUnder(
  { compiled, actual }: Situation,
  intervention: Iterable<readonly [Variable, number]>,
): State {
  const setting = new Map<Variable, number>();
  for (const root of compiled.context.keys()) setting.set(root, codeIn(actual, root));
  for (const [variable, code] of intervention) setting.set(variable, code);
  return run(compiled, setting);
}
