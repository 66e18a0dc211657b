import type { Highs } from "highs";
import { BudgetError } from "../errors.js";
import { evaluate } from "../expression/evaluate.js";
import { naturalCode } from "../model/compiled-model.js";
import type { Setting } from "../model/variable.js";
import type { Budget } from "../search/budget.js";
import type { Problem, Solver } from "../search/problem.js";
import { encodeProblem } from "./encode-problem.js";
import type { IntegerProgram } from "./integer-program.js";

let loading: Promise<Highs> | undefined;

/**
 * Loads HiGHS, an integer solver of 3.5 MB in WebAssembly, for searches that are too hard for the built-in one.
 *
 * @example
 * responsibility(election, { voter1: 1 }, { solver: await loadSolver() });
 */
export async function loadSolver(): Promise<Solver> {
  // Its types describe a CommonJS module, though Node and bundlers load its ES one.
  loading ??= import("highs").then((module) => (module.default as unknown as () => Promise<Highs>)());
  const highs = await loading.catch((error: unknown) => {
    // In a browser the download can fail, and the next call must be free to try again.
    loading = undefined;
    throw error;
  });
  return function* (problem, budget) {
    const { program, forbid, settingOf } = encodeProblem(problem, budget);
    for (let filed = 0; ; ) {
      for (const nogood of problem.nogoods?.slice(filed) ?? []) forbid(nogood);
      filed = problem.nogoods?.length ?? 0;
      const values = optimise(highs, program, budget);
      if (!values) return;
      yield confirmed(problem, settingOf(values));
    }
  };
}

/** The columns' values in a cheapest solution, or nothing if there is no solution. */
function optimise(highs: Highs, program: IntegerProgram, budget: Budget): ArrayLike<number> | undefined {
  if (program.isContradictory) return undefined;
  const data = program.toModelData();
  if (data.numCols === 0) return [];
  const outOfTime = new BudgetError(
    `the solver used up its budget of ${budget.maxSolverSeconds} s, so the answer is unknown`,
  );
  if (budget.solverSeconds >= budget.maxSolverSeconds) throw outOfTime;
  const started = performance.now();
  const model = highs.createModel(data);
  try {
    model.options.set({
      output_flag: false,
      time_limit: budget.maxSolverSeconds - budget.solverSeconds,
      mip_rel_gap: 0,
    });
    const { modelStatus } = model.run();
    if (modelStatus === highs.constants.modelStatus.optimal) return model.getSolution().colValue;
    if (modelStatus === highs.constants.modelStatus.infeasible) return undefined;
    throw modelStatus === highs.constants.modelStatus.timeLimit
      ? outOfTime
      : new BudgetError(`the solver stopped with status ${modelStatus}, so the answer is unknown`);
  } finally {
    model.dispose();
    budget.solverSeconds += (performance.now() - started) / 1000;
  }
}

/** The solver works in floating point, so its answer is put to the equations themselves. */
function confirmed({ actual, choices, goal }: Problem, setting: Setting): Setting {
  const state = [...actual];
  for (const variable of choices.keys())
    state[variable.index] = setting.get(variable) ?? naturalCode(variable, state, actual);
  if (evaluate(goal, state)) return setting;
  throw new BudgetError("the model's numbers are too far apart for the solver's precision, so the answer is unknown");
}
