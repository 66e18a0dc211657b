import { BudgetError, ModelError } from "../errors.js";

export interface BudgetOptions {
  /** Steps of search for one call. A step is about one look at one variable. Default 20,000,000: a few seconds. */
  maxSteps?: number;
  /** Time in the integer solver for one call, where one is used. Default 30. */
  maxSolverSeconds?: number;
}

/** Reading so many mentions of variables costs a step. They add up only in a large table, which repeats its inputs. */
export const MENTIONS_PER_STEP = 8;

/** Symmetry can give more causes than memory holds with no search at all, so each event of a listed cause has a price. */
export const STEPS_PER_EVENT = 10;

/** Counts the work of one call, and throws a {@link BudgetError} when it passes the limit. */
export class Budget {
  readonly maxSteps: number;
  readonly maxSolverSeconds: number;
  solverSeconds = 0;
  private steps = 0;

  constructor({ maxSteps = 20_000_000, maxSolverSeconds = 30 }: BudgetOptions = {}) {
    if (!(maxSteps > 0 && maxSolverSeconds > 0)) throw new ModelError("maxSteps and maxSolverSeconds must be above 0");
    this.maxSteps = maxSteps;
    this.maxSolverSeconds = maxSolverSeconds;
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= this.maxSteps) return;
    const limit = this.maxSteps.toLocaleString("en-US");
    throw new BudgetError(`the search used up its budget of ${limit} steps, so the answer is unknown`);
  }
}
