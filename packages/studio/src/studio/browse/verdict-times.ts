import { existsSync, readFileSync } from "node:fs";
import type { Dataset } from "@hvcr/dataset";
import { parseJson, replaceFileSync, VERDICT_TIMES_FILE } from "@hvcr/files";
import type { VideoId } from "@hvcr/schemas";
import type { SentChange } from "./decisions.js";

/**
 * Each video's last verdict, even one that was cleared: which browser gave it, and when, in milliseconds since 1970 by the
 * server's clock.
 */
type VerdictTimes = Record<VideoId, { browser?: string; givenAt: number } | undefined>;

/**
 * Records when a verdict was given and returns true, unless another browser has given a later one. Call it inside
 * `saveDecision`, which holds the dataset's lock.
 */
export function recordIfLatest(dataset: Dataset, videoId: VideoId, { browser, verdictAgeMs = 0 }: SentChange): boolean {
  const file = dataset.resolve(VERDICT_TIMES_FILE);
  const times = (existsSync(file) ? parseJson(readFileSync(file, "utf8"), file) : {}) as VerdictTimes;
  const now = Date.now();
  const givenAt = now - verdictAgeMs;
  const last = times[videoId];
  // A time in the future comes from a clock that was wrong, and must not block every new verdict.
  if (last && last.browser !== browser && last.givenAt > givenAt && last.givenAt <= now) return false;
  replaceFileSync(file, JSON.stringify({ ...times, [videoId]: { browser, givenAt } }));
  return true;
}
