import type { Frame, Scope, VideoModel } from "@hvcr/eval/run";
import { optionLetter, seeded } from "@hvcr/schemas";
import { PHYSICS } from "@hvcr/stacks/laws";
import { range } from "d3-array";
import { digestOf } from "./frames.js";
import { type SolverQuery, solverQuery } from "./solver-query.js";
import { SolverThreads } from "./solver-threads.js";
import type { StackAnswer } from "./stacks/answer-stack.js";
import { LAWS } from "./table/laws.js";

export const SOLVER_NAME = "baseline:solver";

/** It is settled before any frame is seen, so a video that the solver fails to read counts against it. */
export const SOLVER_SCOPE: Scope = { basis: "simulated", look: "studio", bareTable: LAWS, room: PHYSICS };

/** About as many questions as two videos have, so that each thread has a video of its own to read. */
const CALLS_PER_THREAD = 24;

/**
 * The ceiling: a model that measures the things in the frames, fits a scene to them, and simulates what is asked.
 *
 * @example
 * await runEvaluation(await openDataset("data"), solverModel(), { out: "runs/solver" });
 */
export function solverModel(): VideoModel {
  const threads = new SolverThreads();
  return {
    name: SOLVER_NAME,
    scope: SOLVER_SCOPE,
    takesQuery: true,
    concurrency: CALLS_PER_THREAD * threads.count,
    async ask({ frames, options, query: whole }) {
      const query = whole && solverQuery(whole);
      if (!query) return { outOfScope: "its words alone do not say what to simulate" };
      const { right, doubt, confidence } = await solve(frames, query, threads);
      const guess = (): number[] => [seeded(digestOf(frames) + JSON.stringify(query)).pick(range(options.length))];
      const chosen = right === undefined ? guess() : optionsChosen(right, options);
      return {
        reply: `Answer: ${chosen.map(optionLetter).join(", ")} END`,
        reasoning: doubt
          ? `This is a guess: ${doubt}.`
          : `${Math.round(100 * confidence)}% of the fits give this answer.`,
        confidence,
      };
    },
    close: () => threads.close(),
  };
}

type Verdict = Pick<StackAnswer, "right" | "confidence" | "doubt">;

async function solve(frames: readonly Frame[], query: SolverQuery, threads: SolverThreads): Promise<Verdict> {
  if (query.things) return threads.answerStack(await threads.reconstructStack(frames), query);
  const { yes, ...verdict } = await threads.answer(await threads.reconstruct(frames), query);
  return { ...verdict, right: yes };
}

/** The indices of the options that give an answer. */
export function optionsChosen(right: boolean | readonly boolean[], options: readonly string[]): number[] {
  return typeof right === "boolean"
    ? [options.indexOf(right ? "Yes" : "No")]
    : range(right.length).filter((at) => right[at]);
}
