import { checkFiles, type Dataset, openDataset, type Recipe } from "@hvcr/dataset";
import { sha256 } from "@hvcr/files";
import { InputError, type Question, type VideoId } from "@hvcr/schemas";
import pMap from "p-map";
import { type DatasetOptions, listJobs, type Progress, videoIdsOf } from "../job.js";
import { type LoadedPack, loadPacks, packOf } from "../packs/load-packs.js";
import type { Task } from "../run-job.js";
import { defaultWorkers, threadPool } from "../thread-pool.js";
import { versionChanges } from "../versions.js";
import { checkFormat1Answer, type Format1Check } from "./check-format-1.js";
import type { Checked, CheckTask } from "./check-job.js";
import { firstDifference } from "./first-difference.js";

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
  const tasks = tasksOf(dataset.manifest, packs, dir);
  const problems: Problem[] = [];
  const record =
    (videoId?: VideoId) =>
    (error: unknown): undefined => {
      if (!(error instanceof InputError)) throw error;
      problems.push({ videoId, message: error.message });
    };
  for await (const { videoId, message } of checkFiles(dataset)) problems.push({ videoId, message });
  const damaged = new Set(problems.map(({ videoId }) => videoId));

  const digests = new Map<VideoId, string>();
  const questions = await digestQuestions(dataset, digests).catch(record());
  const generated = new Set(tasks.flatMap(({ job }) => videoIdsOf(job)));
  for (const videoId of dataset.videoIds.filter((id) => !generated.has(id))) {
    await checkOtherItem(dataset, videoId).catch(record(videoId));
  }

  const progress: Progress = { done: 0, total: generated.size };
  const suspects = new Map<VideoId, readonly Question[]>();
  const older = new Map<VideoId, Format1Check["effects"]>();
  const pool = threadPool<CheckTask, Checked[]>(new URL("./check-job.js", import.meta.url), "checkJob", workers);
  const check = async (task: Task): Promise<void> => {
    const videoIds = videoIdsOf(task.job);
    const stored = await Promise.all(
      videoIds.map((videoId) => readStored(dataset, videoId, damaged.has(videoId)).catch(record(videoId))),
    );
    const checked = stored.every((entry) => entry !== undefined) ? await pool.run({ ...task, stored }) : [];
    for (const { videoId, faults, questions: derived, effects } of checked) {
      if (effects) older.set(videoId, effects);
      problems.push(...faults.map((message) => ({ videoId, message })));
      if (derived && questions !== undefined && digestOf(derived) !== digests.get(videoId))
        suspects.set(videoId, derived);
    }
    progress.done += videoIds.length;
    onProgress?.({ ...progress });
  };
  onProgress?.({ ...progress });
  await pMap(tasks, check, { concurrency: pool.inFlight }).finally(pool.close);

  problems.push(...(await explainSuspects(dataset, suspects)));
  for await (const question of older.size > 0 && questions !== undefined ? dataset.streamQuestions() : []) {
    const effects = older.get(question.videoId);
    const message = effects && checkFormat1Answer(question, effects);
    if (message) problems.push({ videoId: question.videoId, message });
  }
  problems.sort((a, b) => (a.videoId ?? "").localeCompare(b.videoId ?? "", "en"));
  return {
    videos: dataset.videoIds.length,
    questions: questions ?? 0,
    simulated: generated.size,
    format1: older.size,
    problems,
    versionChanges: versionChanges(dataset.manifest, packs),
  };
}

/** The jobs that the manifest says were run, in this dataset or in the ones merged into it. */
function tasksOf(
  { seed, options, packs: names = [], sources = [] }: Recipe,
  packs: readonly LoadedPack[],
  dir: string,
): Task[] {
  const absent = names.filter((name) => !packs.some((pack) => pack.name === name));
  if (absent.length > 0) {
    throw new InputError(
      `${dir} was generated from the pack "${absent.join('" and "')}". If you trust its code, give it with --pack.`,
    );
  }
  if (seed === undefined) return sources.flatMap((source) => tasksOf(source, packs, dir));
  const made = options as DatasetOptions;
  if (!Array.isArray(made.scenarios) || !made.counts)
    throw new InputError(`${dir}: the manifest has a seed, but not the options of a generated dataset`);
  return Array.from(listJobs(seed, made), (job) => ({
    job,
    pack: packOf(packs, job)?.url,
    video: made.video,
  }));
}

const digestOf = (questions: readonly Question[]): string => sha256(JSON.stringify(questions));

/** Only a digest of each video's questions is kept, so that memory does not grow with their text. */
async function digestQuestions(dataset: Dataset, digests: Map<VideoId, string>): Promise<number> {
  let count = 0;
  for await (const { videoId, questions } of dataset.streamVideos()) {
    digests.set(videoId, digestOf(questions));
    count += questions.length;
  }
  return count;
}

/** @param isDamaged A file of it is already known to be bad, so its video is not decoded. */
async function readStored(
  dataset: Dataset,
  videoId: VideoId,
  isDamaged: boolean,
): Promise<CheckTask["stored"][number]> {
  const item = await dataset.item(videoId);
  if (!dataset.hasTrajectory(videoId)) throw new InputError("the manifest does not list its trajectory");
  checkListed(dataset, [
    item.video,
    item.passes ?? null,
    ...(item.counterfactualVideos ?? []).map(({ video }) => video),
  ]);
  const videoFile = item.video === null || isDamaged ? undefined : dataset.resolve(item.video);
  return { item, trajectory: await dataset.trajectory(videoId), videoFile };
}

async function checkOtherItem(dataset: Dataset, videoId: VideoId): Promise<void> {
  const item = await dataset.item(videoId);
  if (item.origin || dataset.manifest.seed !== undefined)
    throw new InputError("the manifest's seed and options do not give this video");
  checkListed(dataset, [item.video]);
  if (dataset.hasTrajectory(videoId)) await dataset.trajectory(videoId);
}

function checkListed({ manifest }: Dataset, paths: readonly (string | null)[]): void {
  const unlisted = paths.find((path) => path !== null && !Object.hasOwn(manifest.files, path));
  if (unlisted) throw new InputError(`the manifest does not list ${unlisted}`);
}

/** Reads the questions once more, to say which one differs and how. */
async function explainSuspects(
  dataset: Dataset,
  suspects: ReadonlyMap<VideoId, readonly Question[]>,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  if (suspects.size === 0) return problems;
  const byId = (questions: readonly Question[]): object =>
    Object.fromEntries(questions.map((question) => [question.id, question]));
  for await (const { videoId, questions } of dataset.streamVideos()) {
    const derived = suspects.get(videoId);
    if (!derived) continue;
    const miscount =
      questions.length === derived.length
        ? undefined
        : `it has ${questions.length} questions, and should have ${derived.length}`;
    const difference = firstDifference(byId(questions), byId(derived));
    const message = difference ? `question ${difference}` : miscount;
    if (message) problems.push({ videoId, message });
  }
  return problems;
}
