import { checkFiles, openDataset } from "@hvcr/dataset";
import { InputError, type VideoId } from "@hvcr/schemas";
import pMap from "p-map";
import { acceptedIdsOf, closeCallIdOf, type Job, type Progress, videoIdsOf } from "../job.js";
import { loadPacks } from "../packs/load-packs.js";
import type { Task } from "../run-job.js";
import { defaultWorkers, threadPool } from "../thread-pool.js";
import { versionChanges } from "../versions.js";
import type { CheckTask, VideoCheck } from "./check-job.js";
import { QuestionCheck } from "./question-check.js";
import { checkUngenerated, readStored } from "./read-stored.js";
import { recordedTasks } from "./recorded-tasks.js";

export interface VerifyOptions {
  /** The packs that the dataset was generated from. A dataset names its packs, but never loads them. */
  packs?: readonly string[];
  workers?: number;
  /** In videos. */
  onProgress?: (progress: Progress) => void;
}

export interface Problem {
  /** Absent when the problem is with the dataset as a whole. */
  videoId?: VideoId;
  message: string;
}

export interface VerifySummary {
  videos: number;
  questions: number;
  /** How many of the videos were simulated again. Imported and annotated ones have only their files checked. */
  simulated: number;
  /**
   * How many of those are of format 1. Their trajectories, their worlds, and their counterfactual and necessity answers
   * are checked. Their acceptance, graphs, wording and other answers cannot be derived again.
   */
  format1: number;
  problems: Problem[];
  /** Packages that have changed since the dataset was generated. They may word or stage things differently now. */
  versionChanges: string[];
}

/**
 * Checks every file's hash and schema, simulates every generated scene again, and derives every answer again.
 * A few decoded frames of each generated video are compared with its trajectory.
 */
export async function verify(
  dir: string,
  { packs: specifiers = [], workers = defaultWorkers(), onProgress }: VerifyOptions = {},
): Promise<VerifySummary> {
  const dataset = await openDataset(dir, { checkHashes: false });
  const packs = await loadPacks(specifiers);
  const tasks = recordedTasks(dataset.manifest, packs, dir);
  const problems: Problem[] = [];
  const orProblem = <T>(reading: Promise<T>, videoId?: VideoId): Promise<T | undefined> =>
    reading.catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      problems.push({ videoId, message: error.message });
      return undefined;
    });
  for await (const { videoId, message } of checkFiles(dataset)) problems.push({ videoId, message });
  const damaged = new Set(problems.map(({ videoId }) => videoId));
  const questions = await orProblem(QuestionCheck.read(dataset));

  // Whether a job should have a close call is known only once it has been derived again.
  const present = new Set(dataset.videoIds);
  const idsOf = (job: Job): VideoId[] => (present.has(closeCallIdOf(job)) ? videoIdsOf(job) : acceptedIdsOf(job));
  const generated = new Set(tasks.flatMap(({ job }) => idsOf(job)));
  for (const videoId of dataset.videoIds) {
    if (!generated.has(videoId)) await orProblem(checkUngenerated(dataset, videoId), videoId);
  }

  const progress: Progress = { done: 0, total: generated.size };
  let format1 = 0;
  const pool = threadPool<CheckTask, VideoCheck[]>(new URL("./check-job.js", import.meta.url), "checkJob", workers);
  const checkTask = async (task: Task): Promise<void> => {
    const stored = await Promise.all(
      idsOf(task.job).map((videoId) => orProblem(readStored(dataset, videoId, damaged.has(videoId)), videoId)),
    );
    const checks = stored.every((video) => video !== undefined) ? await pool.run({ ...task, stored }) : [];
    for (const check of checks) {
      problems.push(...check.faults.map((message) => ({ videoId: check.videoId, message })));
      questions?.add(check);
      if (check.effects) format1++;
    }
    progress.done += stored.length;
    onProgress?.({ ...progress });
  };
  onProgress?.({ ...progress });
  await pMap(tasks, checkTask, { concurrency: pool.inFlight }).finally(pool.close);

  for await (const problem of questions?.problems() ?? []) problems.push(problem);
  problems.sort((a, b) => (a.videoId ?? "").localeCompare(b.videoId ?? "", "en"));
  return {
    videos: dataset.videoIds.length,
    questions: questions?.count ?? 0,
    simulated: generated.size,
    format1,
    problems,
    versionChanges: versionChanges(dataset.manifest, packs),
  };
}
