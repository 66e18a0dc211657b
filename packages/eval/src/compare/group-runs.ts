import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { groupBy } from "../group-by.js";
import { isFailure } from "../score/match-replies.js";
import type { ReplySet } from "../score/replies/read-replies.js";
import { RUN_FILE } from "../score/replies/run-files.js";
import type { RunGroup } from "./compare-runs.js";

/** The folder of one repeat, counted from 1. */
export function repeatFolder(dir: string, repeat: number): string {
  return join(dir, `repeat-${repeat}`);
}

/** The paths, with each folder of repeats replaced by the runs in it. */
export function expandRepeats(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory() || existsSync(join(path, RUN_FILE))) return path;
    const repeats = readdirSync(path).flatMap((name) => /^repeat-(\d+)$/.exec(name)?.[1] ?? []);
    const runs = repeats
      .map(Number)
      .sort((a, b) => a - b)
      .map((repeat) => repeatFolder(path, repeat));
    return runs.length > 0 ? runs.filter((run) => existsSync(join(run, RUN_FILE))) : path;
  });
}

/**
 * Sorts runs into models and conditions by their settings. Runs with the same settings are repeats where they answer the
 * same questions, and otherwise parts of one run. Files of replies have no settings, and are always parts of one run.
 */
export function groupRuns(sets: readonly ReplySet[]): RunGroup[] {
  const distinct = [...new Map(sets.map((set) => [set.run ? resolve(set.run.dir) : set, set])).values()];
  const keyOf = ({ run }: ReplySet): string =>
    JSON.stringify(
      Object.entries(run?.settings ?? {})
        .filter(([name]) => name !== "repeat")
        .sort(),
    );
  const groups = [...groupBy(distinct, keyOf).values()];
  const modelOf = ([first]: ReplySet[]): string => first?.run?.settings.model ?? "files";
  return groups.map((group) => {
    const rivals = groups.filter((other) => modelOf(other) === modelOf(group));
    const folders = rivals.map(folderOf);
    const name = new Set(folders).size === folders.length ? folderOf(group) : `run ${groups.indexOf(group) + 1}`;
    return { model: modelOf(group), condition: rivals.length > 1 ? name : "", repeats: repeatsOf(group) };
  });
}

function folderOf([first]: ReplySet[]): string {
  return basename(resolve(first?.run?.dir ?? "", first?.run?.settings.repeat === undefined ? "." : ".."));
}

function repeatsOf(sets: readonly ReplySet[]): ReplySet[][] {
  const repeats: { number: unknown; parts: ReplySet[]; answered: Set<string> }[] = [];
  for (const set of sets) {
    const number = set.run?.settings.repeat;
    const rows = set.replies.flatMap((row) => (isFailure(row) ? [] : JSON.stringify([row.id, row.participant])));
    let repeat = repeats.find(
      (each) => !set.run || (each.number === number && !rows.some((row) => each.answered.has(row))),
    );
    if (!repeat) {
      repeat = { number, parts: [], answered: new Set() };
      repeats.push(repeat);
    }
    repeat.parts.push(set);
    for (const row of rows) repeat.answered.add(row);
  }
  return repeats.map(({ parts }) => parts);
}
