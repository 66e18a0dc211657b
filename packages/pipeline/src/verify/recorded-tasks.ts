import type { Recipe } from "@hvcr/dataset";
import { InputError } from "@hvcr/schemas";
import { acceptedIdsOf, type DatasetOptions, listJobs } from "../job.js";
import { type LoadedPack, packOf } from "../packs/load-packs.js";
import type { Task } from "../run-job.js";

/** The jobs that a manifest says were run, in this dataset or in those merged into it. Two parts may share a job. */
export function recordedTasks(recipe: Recipe, packs: readonly LoadedPack[], dir: string): Task[] {
  return [...new Map(tasksOf(recipe, packs, dir).map((task) => [acceptedIdsOf(task.job).join(), task])).values()];
}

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
