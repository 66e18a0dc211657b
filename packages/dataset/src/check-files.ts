import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { isSystemFile } from "@hvcr/files";
import type { VideoId } from "@hvcr/schemas";
import { compareHash } from "./check-hash.js";
import type { Dataset } from "./dataset.js";
import { CURATION_FILE, itemPath, MANIFEST_FILE, ownerOf } from "./layout.js";

export interface FileProblem {
  kind: "altered" | "missing" | "unlisted";
  /** From the dataset's folder, with forward slashes. */
  path: string;
  /** Absent for a file that belongs to no one video, such as `questions.jsonl`. */
  videoId?: VideoId;
  message: string;
}

const MESSAGES: Record<FileProblem["kind"], string> = {
  altered: "does not match its hash in the manifest",
  missing: "is missing",
  unlisted: "is not in the manifest",
};

/** Hashes every file that the manifest lists, and looks for files that it does not. Hidden files are ignored. */
export async function* checkFiles(dataset: Dataset): AsyncGenerator<FileProblem> {
  const { files, owners } = dataset.manifest;
  const problem = (kind: FileProblem["kind"], path: string): FileProblem => {
    const videoId = ownerOf(path, owners);
    const known = videoId !== undefined && Object.hasOwn(files, itemPath(videoId));
    return { kind, path, ...(known && { videoId }), message: `${path} ${MESSAGES[kind]}` };
  };
  for (const path in files) {
    const state = await compareHash(dataset.resolve(path), files[path]);
    if (state !== "same") yield problem(state, path);
  }
  for await (const path of walk(dataset.dir, "")) {
    if (path !== MANIFEST_FILE && path !== CURATION_FILE && !Object.hasOwn(files, path))
      yield problem("unlisted", path);
  }
}

async function* walk(dir: string, prefix: string): AsyncGenerator<string> {
  for await (const entry of await opendir(dir)) {
    if (entry.name.startsWith(".") || isSystemFile(entry.name)) continue;
    if (entry.isDirectory()) yield* walk(join(dir, entry.name), `${prefix}${entry.name}/`);
    else yield prefix + entry.name;
  }
}
