import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { InputError } from "@hvcr/schemas";
import { VERDICT_TIMES_FILE, WORK_FOLDER } from "./working-files.js";

const WORKING_FILES = [WORK_FOLDER, VERDICT_TIMES_FILE];

/** Refuses a folder unless it is absent, or holds nothing but the operating system's files and working files. */
export async function checkEmptyFolder(dir: string): Promise<void> {
  if (!existsSync(dir)) return;
  if (!statSync(dir).isDirectory()) throw new InputError(`${dir} is a file, not a folder`);
  const other = (await readdir(dir)).find((name) => !WORKING_FILES.includes(name) && !isSystemFile(name));
  if (other) throw new InputError(`${dir} already holds something else, such as ${other}. Choose an empty folder.`);
}

/** Operating systems drop files such as `.DS_Store` into folders that people look at. */
export function isSystemFile(name: string): boolean {
  return /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/.test(name);
}
