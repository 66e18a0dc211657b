import { existsSync } from "node:fs";
import type { WorkFolder } from "@hvcr/files";
import { InputError, type VideoId } from "@hvcr/schemas";
import { compareHash } from "./check-hash.js";
import type { Dataset } from "./dataset.js";
import { writeJournalEntry } from "./journal.js";
import { filesByVideo, QUESTIONS_FILE } from "./layout.js";
import type { Sha256 } from "./manifest.js";

/** The videos of a finished dataset that have all their files. An altered file may be someone's work, so it counts. */
export function presentVideos(dataset: Dataset): Set<VideoId> {
  const present = (path: string): boolean => existsSync(dataset.resolve(path));
  if (!present(QUESTIONS_FILE)) return new Set();
  const files = filesByVideo(dataset.manifest);
  return new Set(dataset.videoIds.filter((videoId) => files.get(videoId)?.every(present)));
}

/** Turns the `kept` videos of a finished dataset back into journal entries, so that more can be added. */
export async function reopen(dataset: Dataset, work: WorkFolder, kept: ReadonlySet<VideoId>): Promise<void> {
  const { manifest } = dataset;
  const file = dataset.resolve(QUESTIONS_FILE);
  const state = await compareHash(file, manifest.files[QUESTIONS_FILE]);
  if (state === "missing") return;
  if (state === "altered") {
    throw new InputError(`${file} was changed after it was written. Move it away, and it will be made again.`);
  }
  const paths = filesByVideo(manifest);
  for await (const { videoId, questions } of dataset.streamVideos()) {
    const files = Object.fromEntries(paths.get(videoId)?.map((path) => [path, manifest.files[path] as Sha256]) ?? []);
    if (kept.has(videoId)) await writeJournalEntry(work, videoId, { files, questions });
  }
}
