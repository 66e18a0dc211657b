import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { resolveInside, sha256OfFile, WORK_FOLDER, type WorkFolder } from "@hvcr/files";
import type { Question, VideoId } from "@hvcr/schemas";
import type { Sha256 } from "./manifest.js";

/** Written after a video's files. Until the dataset is finished, it is the only proof that the video is done. */
export interface JournalEntry {
  files: Record<string, Sha256>;
  questions: Question[];
}

const JOURNAL = `${WORK_FOLDER}/journal`;

export async function writeJournalEntry(work: WorkFolder, videoId: VideoId, entry: JournalEntry): Promise<void> {
  await work.write(`${JOURNAL}/${videoId}.json`, JSON.stringify(entry));
}

export async function readJournalEntry(dir: string, videoId: VideoId): Promise<JournalEntry> {
  return JSON.parse(await readFile(join(dir, JOURNAL, `${videoId}.json`), "utf8"));
}

/** The videos of an interrupted run whose files are all as they were written. */
export async function intactVideos(dir: string): Promise<Set<VideoId>> {
  const intact = new Set<VideoId>();
  for (const name of existsSync(join(dir, JOURNAL)) ? await readdir(join(dir, JOURNAL)) : []) {
    const videoId = name.slice(0, -".json".length);
    // A power cut can leave an entry empty. Its video is then simply made again.
    const entry = await readJournalEntry(dir, videoId).catch(() => undefined);
    if (entry && (await matchHashes(dir, entry.files))) intact.add(videoId);
  }
  return intact;
}

async function matchHashes(dir: string, files: JournalEntry["files"]): Promise<boolean> {
  for (const [path, hash] of Object.entries(files)) {
    if ((await sha256OfFile(resolveInside(dir, path))) !== hash) return false;
  }
  return true;
}
