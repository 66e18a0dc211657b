import { formatJsonLines, type WorkFolder } from "@hvcr/files";
import { InputError, type VideoId } from "@hvcr/schemas";
import { readJournalEntry } from "./journal.js";
import { ownerOf, QUESTIONS_FILE } from "./layout.js";
import type { Manifest, Sha256 } from "./manifest.js";
import { sortKeys } from "./recipe.js";

/** Joins the journal's entries into `questions.jsonl`, and returns the manifest's list of files. */
export async function writeQuestions(
  work: WorkFolder,
  done: ReadonlySet<VideoId>,
): Promise<Pick<Manifest, "files" | "owners">> {
  const { dir } = work;
  const files: Record<string, Sha256> = {};
  const owners: Record<string, VideoId> = {};
  const ids = new Set<string>();
  async function* lines(videoIds: VideoId[]): AsyncGenerator<string> {
    for (const videoId of videoIds) {
      const entry = await readJournalEntry(dir, videoId);
      for (const [path, hash] of Object.entries(entry.files)) {
        if (Object.hasOwn(files, path)) throw new InputError(`${dir}: two videos have the file ${path}`);
        files[path] = hash;
        if (ownerOf(path) !== videoId) owners[path] = videoId;
      }
      for (const { id } of entry.questions) {
        if (ids.has(id)) throw new InputError(`${dir}: two questions have the id ${id}, one of them in ${videoId}`);
        ids.add(id);
      }
      yield formatJsonLines(entry.questions);
    }
  }
  files[QUESTIONS_FILE] = await work.write(QUESTIONS_FILE, lines([...done].sort()), { flush: true });
  return { files: sortKeys(files), ...(Object.keys(owners).length > 0 && { owners: sortKeys(owners) }) };
}
