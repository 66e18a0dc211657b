import type { Dataset } from "@hvcr/dataset";
import { gradeReplies, readReplies, scoreDataset } from "@hvcr/eval/score";
import { InputError, type VideoId } from "@hvcr/schemas";
import { groups } from "d3-array";
import { type SeeingCost, seeingCosts } from "./seeing-costs.js";
import { SOLVER_NAME } from "./solver-model.js";

export interface HardVideo {
  videoId: VideoId;
  /** The ids of the questions that the solver got wrong. */
  wrong: string[];
  /** Those that it got right, but with too little confidence. */
  tooClose: string[];
}

export interface SolverAudit {
  /** How many the run has answers for. */
  videos: number;
  hardVideos: HardVideo[];
  /** On stacks, for each level. */
  setsByLevel?: Record<string, SeeingCost>;
}

/** An answer that fewer of the fits give is too close to call. */
const SURE = 0.8;

/**
 * The videos that a run of the solver got wrong or found too close to call. They are there to be looked at: dropping them
 * would make the ceiling circular.
 */
export async function auditSolverRun(dataset: Dataset, runDir: string): Promise<SolverAudit> {
  const set = await readReplies(runDir);
  if (set.run?.settings.model !== SOLVER_NAME) {
    throw new InputError(`${runDir} is not a run of the solver. Make one with hvcr eval --model ${SOLVER_NAME}.`);
  }
  // This refuses a run on other questions or videos.
  await scoreDataset(dataset, [set]);
  const { grades } = gradeReplies(await dataset.questions(), set.replies);
  const unsure = new Set(set.replies.filter(({ confidence }) => Number(confidence) < SURE).map(({ id }) => id));
  const videos = groups(grades, ({ question }) => question.videoId).map(([videoId, own]) => ({
    videoId,
    wrong: own.flatMap(({ correct, question: { id } }) => (correct ? [] : [id])),
    tooClose: own.flatMap(({ correct, question: { id } }) => (correct && unsure.has(id) ? [id] : [])),
  }));
  const setsByLevel = await seeingCosts(dataset, grades);
  return {
    ...(Object.keys(setsByLevel).length > 0 && { setsByLevel }),
    videos: videos.length,
    hardVideos: videos.filter(({ wrong, tooClose }) => wrong.length + tooClose.length > 0),
  };
}
