import { CholeskyDecomposition, Matrix } from "ml-matrix";

export interface Problem {
  /** Each in units of its own standard error. Their number must not depend on the parameters. */
  residuals(parameters: readonly number[]): number[];
  /** More of them, which are never taken for outliers. */
  constraints?(parameters: readonly number[]): number[];
  /** For each parameter, a change that is small and yet shows above the model's roughness. */
  steps: readonly number[];
}

export interface Solution {
  parameters: number[];
  cost: number;
  /** The parameters that fit once `noise` is added to the residuals, by one Gauss-Newton step from this solution. */
  refit(noise: readonly number[]): number[];
}

/** Standard errors beyond which a residual counts less and less. It is the Cauchy loss's usual tuning constant. */
const OUTLIER = 2.4;
/** A search ends when an iteration gains less than this share of the cost. */
const SETTLED = 0.01;
/** Marquardt's damping factors, in the order in which they are tried. */
const DAMPINGS = [1e-6, 1e-4, 1e-2, 0.3, 10];

/** The Cauchy loss, which a few wild residuals cannot dominate. */
export function robustCost(residuals: readonly number[]): number {
  return residuals.reduce((sum, residual) => sum + Math.log1p((residual / OUTLIER) ** 2), 0);
}

/** Minimises {@link robustCost} by Levenberg-Marquardt, with reweighting and central differences. */
export function leastSquares(
  { steps, residuals: soft, constraints = () => [] }: Problem,
  start: readonly number[],
  iterations: number,
): Solution {
  const problem: Problem = { steps, residuals: (parameters) => constraints(parameters).concat(soft(parameters)) };
  const firm = constraints(start).length;
  const costOf = (all: readonly number[]): number =>
    robustCost(all.slice(firm)) + dot(all.slice(0, firm), all) / OUTLIER ** 2;
  let parameters = [...start];
  let residuals = problem.residuals(parameters);
  let cost = costOf(residuals);
  for (let iteration = 1; ; iteration++) {
    const weights = residuals.map((residual, row) => (row < firm ? 1 : 1 / Math.sqrt(1 + (residual / OUTLIER) ** 2)));
    const correction = linearise(problem, parameters, weights);
    const weighted = residuals.map((residual, row) => residual * (weights[row] as number));
    const before = cost;
    for (const damping of DAMPINGS) {
      const trial = minus(parameters, correction(weighted, damping));
      const trialResiduals = problem.residuals(trial);
      if (!(costOf(trialResiduals) < cost)) continue;
      [parameters, residuals, cost] = [trial, trialResiduals, costOf(trialResiduals)];
      break;
    }
    if (iteration < iterations && before - cost > SETTLED * before) continue;
    return { parameters, cost, refit: (noise) => minus(parameters, correction(noise, 1e-9)) };
  }
}

/** Gives the change of the parameters that would cause some weighted residuals. */
type Correction = (weighted: readonly number[], damping: number) => number[];

function linearise(problem: Problem, parameters: readonly number[], weights: readonly number[]): Correction {
  const columns = problem.steps.map((step, index) => {
    const moved = (by: number): number[] =>
      problem.residuals(parameters.with(index, (parameters[index] as number) + by));
    const [above, below] = [moved(step), moved(-step)];
    return weights.map((weight, row) => (weight * ((above[row] as number) - (below[row] as number))) / (2 * step));
  });
  const normal = columns.map((column) => columns.map((other) => dot(column, other)));
  return (weighted, damping) => {
    // The constant keeps the matrix invertible when nothing depends on some parameter.
    const damped = normal.map((row, index) => row.with(index, (row[index] as number) * (1 + damping) + 1e-6));
    const gradient = Matrix.columnVector(columns.map((column) => dot(column, weighted)));
    return new CholeskyDecomposition(damped).solve(gradient).to1DArray();
  };
}

function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}

function minus(a: readonly number[], b: readonly number[]): number[] {
  return a.map((value, index) => value - (b[index] as number));
}
