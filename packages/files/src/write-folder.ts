import { existsSync, rmdirSync, rmSync } from "node:fs";
import { appendFile, copyFile, mkdir, readdir, rename, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { InputError } from "@hvcr/schemas";
import { onExit } from "signal-exit";
import { checkEmptyFolder } from "./check-empty-folder.js";
import { resolveInside } from "./resolve-inside.js";
import { sha256, sha256OfFile } from "./sha256.js";
import { WorkFolder } from "./work-folder.js";
import { WORK_FOLDER } from "./working-files.js";

const DRAFT = "export";

/** Paths start from the folder, and have forward slashes. */
export interface FolderWriter {
  write(path: string, content: string | Uint8Array): Promise<void>;
  append(path: string, text: string): Promise<void>;
  copy(path: string, file: string): Promise<void>;
  /** One hash of the paths and the bytes of all that has been written so far. */
  digest(): Promise<string>;
}

/**
 * Fills an absent or empty folder. Files are gathered in a draft and moved into place last, so a failure or Ctrl-C leaves
 * the folder as it was. The draft is inside the folder, whose parent may be read-only or on another disk.
 */
export async function writeFolder<T>(out: string, fill: (files: FolderWriter) => Promise<T>): Promise<T> {
  await checkEmptyFolder(out);
  const existed = existsSync(out);
  const work = await WorkFolder.acquire(out);
  // Clearing another writer's records would throw away work that can still be resumed.
  if ((await work.records()).some((name) => name !== DRAFT)) {
    await work.release();
    throw new InputError(`${out} holds the unfinished work of another command. Choose an empty folder.`);
  }
  const removeDraft = (): void => {
    rmSync(join(out, WORK_FOLDER), { recursive: true, force: true, maxRetries: 3 });
    try {
      if (!existed) rmdirSync(out);
    } catch {
      // It holds the finished files.
    }
  };
  const stopWatching = onExit(removeDraft);
  try {
    // A process that was killed outright may have left a draft.
    await work.clear();
    const draft = join(out, WORK_FOLDER, DRAFT);
    await mkdir(draft);
    const result = await fill(writerInto(draft));
    await checkEmptyFolder(out);
    for (const name of await readdir(draft)) await rename(join(draft, name), join(out, name));
    return result;
  } finally {
    removeDraft();
    stopWatching();
    await work.release();
  }
}

function writerInto(folder: string): FolderWriter {
  const place = async (path: string): Promise<string> => {
    const file = resolveInside(folder, path);
    await mkdir(dirname(file), { recursive: true });
    return file;
  };
  return {
    write: async (path, content) => writeFile(await place(path), content),
    append: async (path, text) => appendFile(await place(path), text),
    copy: async (path, file) => copyFile(file, await place(path)),
    digest: () => digestOf(folder),
  };
}

async function digestOf(folder: string): Promise<string> {
  let digest = "";
  const paths = (await readdir(folder, { recursive: true })).map((path) => path.replaceAll(sep, "/"));
  for (const path of paths.sort())
    digest = sha256(JSON.stringify([digest, path, await sha256OfFile(join(folder, path))]));
  return digest;
}
