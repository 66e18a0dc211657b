import { WorkFolder } from "@hvcr/files";
import { sum } from "d3-array";
import type { Comparison } from "../compare/comparison.js";
import type { AskOptions } from "../run/ask-model.js";
import { BUDGET_SPENT } from "../run/cost/budget.js";
import { costOf, usageOf } from "../run/cost/price.js";
import { isModel } from "../run/models/replier.js";
import { type RunSummary, runEvaluation } from "../run/run-evaluation.js";
import { EXPERIMENT_MARK, type ExperimentOptions, type PlannedRun, planExperiment } from "./plan-experiment.js";
import type { Experiment } from "./read-experiment.js";
import { type ResultOptions, writeResults } from "./write-results.js";

export interface RunExperimentOptions extends ExperimentOptions, Pick<AskOptions, "signal" | "onRetry">, ResultOptions {
  /** Counts the questions of all runs. */
  onProgress?(progress: { done: number; total: number }): void;
}

export interface ExperimentSummary {
  out: string;
  /** The runs that had questions left to ask. */
  runs: (PlannedRun["names"] & RunSummary & { repeat: number })[];
  /** How many runs were passed over, because of a budget, an interruption or their model's failure. */
  skipped: number;
  /** Of all replies of the models that have a price, earlier ones included. */
  cost: number;
  /** One for each dataset. */
  comparisons: Comparison[];
}

/**
 * Asks whatever an experiment's runs still lack, and writes its report and tables. Every run is made once before any is
 * repeated, so that a budget cuts repeats first. When one model's run stops, as on a spent quota, the others go on.
 *
 * @example
 * const { comparisons } = await runExperiment(await readExperiment("experiment.yaml"));
 */
export async function runExperiment(
  experiment: Experiment,
  options: RunExperimentOptions = {},
): Promise<ExperimentSummary> {
  const planned = await planExperiment(experiment, options);
  for (const { replier, plan } of planned) if (isModel(replier) && plan.toAsk.length > 0) replier.check?.();
  const folder = await WorkFolder.acquire(experiment.out);
  try {
    await folder.write(EXPERIMENT_MARK, "hvcr run writes this folder.\n");
    const asked = await askAll(planned, experiment.budget, options);
    return { out: experiment.out, ...asked, comparisons: await writeResults(folder, planned, options) };
  } finally {
    await folder.release();
    for (const replier of new Set(planned.map((run) => run.replier)))
      if (typeof replier !== "string") await replier.close?.();
  }
}

async function askAll(
  planned: readonly PlannedRun[],
  budget: number | undefined,
  { signal, onRetry, onProgress }: RunExperimentOptions,
): Promise<Pick<ExperimentSummary, "runs" | "skipped" | "cost">> {
  const left = ({ plan }: PlannedRun): number => plan.toAsk.length + plan.withoutVideo.length + plan.givenAway.length;
  const costBefore = ({ plan, options: { price } }: PlannedRun): number =>
    price ? costOf(usageOf(plan.rows), price) : 0;
  const open = planned.filter((run) => left(run) > 0).sort((a, b) => a.repeat - b.repeat);
  const total = sum(open, left);
  const runs: ExperimentSummary["runs"] = [];
  let cost = sum(planned, costBefore);
  let done = 0;
  for (const run of open) {
    const { names, repeat, dataset, replier, options } = run;
    const isPaid = Boolean(options.price && options.price.input + options.price.output > 0);
    const isStopped = runs.some(
      ({ model, stopped }) => stopped && (model === names.model || (isPaid && stopped === BUDGET_SPENT)),
    );
    if (!isStopped && !signal?.aborted) {
      const others = cost - costBefore(run);
      const summary = await runEvaluation(dataset, replier, {
        ...options,
        signal,
        onRetry,
        keepOpen: true,
        budget: budget !== undefined && isPaid ? budget - others : undefined,
        onProgress: (progress) => onProgress?.({ done: done + progress.done, total }),
      });
      cost = others + (summary.cost ?? 0);
      runs.push({ ...names, repeat, ...summary });
    }
    done += left(run);
  }
  return { runs, skipped: open.length - runs.length, cost };
}
