import type { Dataset } from "@hvcr/dataset";
import { InputError, type Question, type Reply } from "@hvcr/schemas";
import { rollups } from "d3-array";
import { baselineReplies } from "../score/baselines/baseline-replies.js";
import { questionDigest } from "../score/replies/run-files.js";
import { type AskOptions, askModel } from "./ask-model.js";
import { GIVEN_AWAY } from "./conditions/account.js";
import { costOf, type Price, usageOf } from "./cost/price.js";
import { checkedReply } from "./models/checked-reply.js";
import { isModel, type Replier } from "./models/replier.js";
import { type Plan, type PlanOptions, planEvaluation } from "./plan-evaluation.js";
import { RunFolder } from "./run-folder.js";

export interface RunOptions extends PlanOptions, AskOptions {
  out: string;
  /** Leaves the model open when the run ends, for a caller that has further runs for it. */
  keepOpen?: boolean;
  /** Called before the first call to the model. */
  onPlan?(plan: Plan): void;
  onProgress?(progress: { done: number; total: number }): void;
}

export interface RunSummary {
  /** Replies that were there before, and were not asked for again. */
  kept: number;
  /** New replies. */
  replies: number;
  errors: number;
  /** Questions that the replier has now declared out of its scope. */
  outOfScope: number;
  /** Over the whole run, earlier replies included. */
  inputTokens: number;
  outputTokens: number;
  /** Of those tokens, where the run has a price. */
  cost?: number;
  /** How many questions failed with each message. */
  errorCounts: Record<string, number>;
  /** Why the run ended early, if it did. */
  stopped?: string;
}

/**
 * Asks a model each question that has no reply in `out` yet, and appends a reply or an error for each to
 * `out/replies.jsonl` as it arrives.
 *
 * @example
 * await runEvaluation(await openDataset("data"), await loadModel("openai:gpt-4o"), { out: "runs/gpt-4o" });
 */
export async function runEvaluation(dataset: Dataset, model: Replier, options: RunOptions): Promise<RunSummary> {
  const { price, budget } = options;
  if (budget !== undefined && !price) throw new InputError("A budget needs a price.");
  // Planned twice: first so that a refusal leaves no trace, then under the lock, when the folder can no longer change.
  const { toAsk } = await planEvaluation(dataset, model, options);
  if (isModel(model) && toAsk.length > 0) model.check?.();
  const folder = await RunFolder.acquire(options.out);
  try {
    const plan = await planEvaluation(dataset, model, options);
    await folder.start(dataset.dir, plan.settings, plan);
    options.onPlan?.(plan);

    const rows: Reply[] = [];
    const total = plan.toAsk.length + plan.withoutVideo.length + plan.givenAway.length;
    const record = (question: Question, outcome: Omit<Reply, "id">): void => {
      const row: Reply = { id: question.id, ...outcome, questionDigest: questionDigest(question) };
      folder.append(row);
      rows.push(row);
      options.onProgress?.({ done: rows.length, total });
    };
    for (const question of plan.givenAway) record(question, { outOfScope: GIVEN_AWAY });
    for (const question of plan.withoutVideo) record(question, { error: "the video is absent" });
    options.onProgress?.({ done: rows.length, total });
    if (isModel(model)) return summarise(plan, rows, price, await askModel(dataset, model, plan, options, record));
    if (typeof model !== "string") {
      for (const question of plan.toAsk) {
        const reply = options.signal?.aborted
          ? { error: "the run stopped: interrupted" }
          : checkedReply(await model.answer(question, dataset), model.name);
        record(question, { ...reply, settings: plan.settings });
      }
      return summarise(plan, rows, undefined, options.signal?.aborted ? "interrupted" : undefined);
    }

    // A blind baseline learns from the whole dataset, so its replies do not depend on the selection.
    const replies = new Map(
      baselineReplies(model, plan.questions, options.select?.seed).map(({ id, reply }) => [id, reply]),
    );
    for (const question of plan.toAsk) record(question, { reply: replies.get(question.id), settings: plan.settings });
    return summarise(plan, rows);
  } finally {
    await folder.release();
    if (typeof model !== "string" && !options.keepOpen) await model.close?.();
  }
}

function summarise(plan: Plan, rows: readonly Reply[], price?: Price, stopped?: string): RunSummary {
  const errors = rows.flatMap(({ error }) => error ?? []);
  const errorCounts = rollups(errors, ({ length }) => length, String);
  const usage = usageOf([...plan.rows, ...rows]);
  return {
    kept: plan.answered,
    replies: rows.filter(({ reply }) => reply !== undefined).length,
    errors: errors.length,
    outOfScope: rows.filter(({ outOfScope }) => outOfScope !== undefined).length,
    ...usage,
    ...(price && { cost: costOf(usage, price) }),
    errorCounts: Object.fromEntries(errorCounts),
    stopped,
  };
}
