import { type Dataset, framesNeeded } from "@hvcr/dataset";
import { type Frame, loadMedia, outOfScope, viewOf } from "@hvcr/eval/run";
import type { Question, VideoId } from "@hvcr/schemas";
import type { Verdict } from "./answer-query.js";
import type { Reading } from "./read-video.js";
import { SOLVER_SCOPE } from "./solver-model.js";
import { solverQuery } from "./solver-query.js";
import type { SolverThreads } from "./solver-threads.js";

export interface Explanation {
  /** Those that a model gets by default. */
  frames: Frame[];
  reading?: Reading;
  /** Of the questions in the solver's scope. */
  verdicts: (Verdict & { question: Question })[];
}

/** How the solver reads one video of a dataset and answers its questions. */
export async function explainVideo(dataset: Dataset, videoId: VideoId, threads: SolverThreads): Promise<Explanation> {
  const item = await dataset.item(videoId);
  const asked = (await dataset.questionsOf(videoId)).flatMap((question) => {
    const query = question.query && !outOfScope(SOLVER_SCOPE, question, item) && solverQuery(question.query);
    return query ? [{ question, query }] : [];
  });
  if (!asked[0]) return { frames: [], verdicts: [] };
  const { frames } = await loadMedia(dataset, asked[0].question, viewOf({ frames: framesNeeded(item) }));
  const reading = await threads.read(frames);
  const verdicts = asked.map(async ({ question, query }) => ({ ...(await threads.answer(reading, query)), question }));
  return { frames, reading, verdicts: await Promise.all(verdicts) };
}
