import { InputError } from "@hvcr/schemas";
import { Matrix, solve } from "ml-matrix";
import type { Weights } from "./rating.js";

/** One question's predictors, with the mean rating that people gave it. */
export interface RatedExample {
  predictors: Readonly<Record<string, number>>;
  rating: number;
}

/** Ordinary least squares. A predictor that is always 0 gets the weight 0. */
export function fitWeights(observations: readonly RatedExample[]): Weights {
  const names = Object.keys(observations[0]?.predictors ?? {});
  if (observations.length <= names.length) throw new InputError("fitting needs more ratings than there are predictors");
  const predictors = new Matrix(observations.map((each) => names.map((name) => each.predictors[name] ?? 0)));
  const weights = solve(predictors, Matrix.columnVector(observations.map(({ rating }) => rating)), true);
  return Object.fromEntries(names.map((name, row) => [name, weights.get(row, 0)]));
}
