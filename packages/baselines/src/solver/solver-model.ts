import type { Scope, VideoModel } from "@hvcr/eval/run";
import { optionLetter, seeded } from "@hvcr/schemas";
import type { SolverAnswer } from "./answer-query.js";
import { digestOf } from "./frames.js";
import { LAWS } from "./laws.js";
import { solverQuery } from "./solver-query.js";
import { SolverThreads } from "./solver-threads.js";

export const SOLVER_NAME = "baseline:solver";

/** It is settled before any frame is seen, so a video that the solver fails to read counts against it. */
export const SOLVER_SCOPE: Scope = { basis: "simulated", look: "studio", bareTable: LAWS };

/** About as many questions as two videos have, so that each thread has a video of its own to read. */
const CALLS_PER_THREAD = 24;

/**
 * The ceiling: a model that tracks the objects in the frames, fits a scene to the tracks, and simulates what is asked.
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
      const answer = await threads.answer(await threads.reconstruct(frames), query);
      const yes = answer.yes ?? seeded(digestOf(frames) + JSON.stringify(query)).sign() > 0;
      return {
        reply: `Answer: ${optionLetter(options.indexOf(yes ? "Yes" : "No"))} END`,
        reasoning: reasoningOf(answer),
        confidence: answer.confidence,
      };
    },
    close: () => threads.close(),
  };
}

function reasoningOf({ worlds, confidence, doubt }: SolverAnswer): string {
  const occurring = worlds.filter(({ outcome }) => outcome).length;
  return doubt
    ? `This is a guess: ${doubt}.`
    : `The outcome occurs in ${occurring} of ${worlds.length} imagined worlds. ${Math.round(100 * confidence)}% of the fits give this answer.`;
}
