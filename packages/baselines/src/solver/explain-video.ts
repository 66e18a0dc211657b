import { type Dataset, framesNeeded, type Item } from "@hvcr/dataset";
import { type Frame, loadMedia, outOfScope, resolveView } from "@hvcr/eval/run";
import type { Question, VideoId } from "@hvcr/schemas";
import { SOLVER_SCOPE } from "./solver-model.js";
import { type SolverQuery, solverQuery } from "./solver-query.js";
import type { SolverThreads } from "./solver-threads.js";
import type { StackAnswer } from "./stacks/answer-stack.js";
import type { StackReconstruction } from "./stacks/reconstruct-stack.js";
import type { SolverAnswer } from "./table/answer-query.js";
import type { Reconstruction } from "./table/reconstruct-scene.js";

export interface Explanation {
  /** Those that a model gets by default. */
  frames: Frame[];
  reconstruction?: Reconstruction;
  /** Of the questions in the solver's scope. */
  answers: (SolverAnswer & { question: Question })[];
}

export interface StackExplanation extends Pick<Explanation, "frames"> {
  stack?: StackReconstruction;
  answers: (StackAnswer & { question: Question })[];
}

interface Asked {
  question: Question;
  query: SolverQuery;
}

/** Those of an item's questions that are in the solver's scope, each with what the solver is told of it. */
export function solverQuestions(item: Item, questions: readonly Question[]): Asked[] {
  return questions.flatMap((question) => {
    const query = question.query && !outOfScope(SOLVER_SCOPE, question, item) && solverQuery(question.query);
    return query ? [{ question, query }] : [];
  });
}

/** How the solver reads one video of a table and answers its questions. */
export async function explainVideo(dataset: Dataset, videoId: VideoId, threads: SolverThreads): Promise<Explanation> {
  const { frames, asked } = await shown(dataset, videoId, false);
  if (asked.length === 0) return { frames, answers: [] };
  const reconstruction = await threads.reconstruct(frames);
  const answers = asked.map(async ({ question, query }) => ({
    ...(await threads.answer(reconstruction, query)),
    question,
  }));
  return { frames, reconstruction, answers: await Promise.all(answers) };
}

/** The same for a video of a stack. */
export async function explainStack(
  dataset: Dataset,
  videoId: VideoId,
  threads: SolverThreads,
): Promise<StackExplanation> {
  const { frames, asked } = await shown(dataset, videoId, true);
  const stack = await threads.reconstructStack(frames);
  const answers = asked.map(async ({ question, query }) => ({
    ...(await threads.answerStack(stack, query)),
    question,
  }));
  return { frames, stack, answers: await Promise.all(answers) };
}

async function shown(
  dataset: Dataset,
  videoId: VideoId,
  isStack: boolean,
): Promise<{ frames: Frame[]; asked: Asked[] }> {
  const item = await dataset.item(videoId);
  const inScope = solverQuestions(item, await dataset.questionsOf(videoId));
  const asked = inScope.filter(({ query }) => isStack === Boolean(query.things));
  const media = asked[0] && (await loadMedia(dataset, asked[0].question, resolveView({ frames: framesNeeded(item) })));
  return { frames: media?.frames ?? [], asked };
}
