import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { resolveInside } from "@hvcr/files";

const PRIVATE = ".hvcr";

export function privateFile(dir: string, path: string): string {
  return resolveInside(dir, `${PRIVATE}/${path}`);
}

/** Makes the folder of a private file, and gives the file back. */
export function makeRoomFor(dir: string, file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  const ignore = privateFile(dir, ".gitignore");
  if (!existsSync(ignore)) writeFileSync(ignore, "*\n");
  return file;
}

/** Takes a file out of the folder's sight without destroying it, and gives the path from the folder to where it went. */
export function moveToTrash(dir: string, name: string): string {
  const path = `trash/${Date.now()}-${basename(name)}`;
  renameSync(resolveInside(dir, name), makeRoomFor(dir, privateFile(dir, path)));
  return `${PRIVATE}/${path}`;
}
