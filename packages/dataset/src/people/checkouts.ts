import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError, SPLITS } from "@hvcr/schemas";

/** A clone of one of the two public repositories of people's judgments. */
export interface Checkout {
  repository: keyof typeof KNOWN_PATHS;
  dir: string;
}

/** Any one of these paths shows whose checkout a folder is, so that a missing file can be named. */
const KNOWN_PATHS = {
  csm: ["data/study_causal.csv", "data/experiment2_causal.csv", "code/python/trialinfo/3ball_trials.json"],
  causal_language: ["data/experiment2/speaker_task_clean.csv", "code/experiments/experiment2/static/videos"],
} as const;

/** The checkout that a folder is, or else those that lie directly in it, under any names. */
export async function findCheckouts(dir: string): Promise<Checkout[]> {
  const own = checkoutsAt(dir);
  if (own.length > 0) return own;
  // Checkouts that happen to lie beside the paper's own data are not what is meant.
  if (SPLITS.some((split) => [split, `data/${split}`].some((path) => existsSync(join(dir, path))))) return [];
  const names = await readdir(dir).catch(() => []);
  const found = names.sort().flatMap((name) => checkoutsAt(join(dir, name)));
  for (const repository of Object.keys(KNOWN_PATHS)) {
    const [first, second] = found.filter((checkout) => checkout.repository === repository);
    if (second) throw new InputError(`${first?.dir} and ${second.dir} are both checkouts of ${repository}. Name one.`);
  }
  return found;
}

function checkoutsAt(dir: string): Checkout[] {
  return (Object.keys(KNOWN_PATHS) as Checkout["repository"][])
    .filter((repository) => KNOWN_PATHS[repository].some((path) => existsSync(join(dir, path))))
    .map((repository) => ({ repository, dir }));
}
