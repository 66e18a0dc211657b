import type { Dataset } from "@hvcr/dataset";
import { sum } from "d3-array";
import { costOf, usageOf } from "./cost/price.js";
import type { Replier } from "./models/replier.js";
import { planEvaluation } from "./plan-evaluation.js";
import { type RunOptions, type RunSummary, runEvaluation } from "./run-evaluation.js";

/** Makes several runs of one model in turn, on one budget and with one count of progress, until one of them stops. */
export async function runRepeats(
  dataset: Dataset,
  model: Replier,
  runs: readonly RunOptions[],
  { budget, onProgress }: Pick<RunOptions, "budget" | "onProgress"> = {},
): Promise<RunSummary[]> {
  const summaries: RunSummary[] = [];
  try {
    const costs: number[] = [];
    for (const run of budget === undefined ? [] : runs) {
      const { rows } = await planEvaluation(dataset, model, run);
      costs.push(run.price ? costOf(usageOf(rows), run.price) : 0);
    }
    for (const [place, run] of runs.entries()) {
      const others = sum(costs.toSpliced(place, 1));
      const summary = await runEvaluation(dataset, model, {
        ...run,
        keepOpen: true,
        budget: budget === undefined ? undefined : budget - others,
        onProgress: ({ done, total }) => onProgress?.({ done: place * total + done, total: runs.length * total }),
      });
      costs[place] = summary.cost ?? 0;
      summaries.push(summary);
      if (summary.stopped || run.signal?.aborted) break;
    }
    return summaries;
  } finally {
    if (typeof model !== "string") await model.close?.();
  }
}
