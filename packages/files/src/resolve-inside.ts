import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@hvcr/schemas";
import isPathInside from "is-path-inside";

/**
 * Turns a forward-slash path that a file named into a path under `dir`, which must exist.
 * Datasets come from strangers and their files are sent to model providers, so no path or link may lead outside.
 */
export function resolveInside(dir: string, path: string): string {
  const parts = path.split("/");
  if (parts.some((part) => /^\.{0,2}$|[\\:\0]/.test(part))) {
    throw new InputError(`${dir}: "${path}" is not a plain path inside this folder, such as videos/clip.mp4`);
  }
  const file = join(dir, ...parts);
  if (!liesInside(dir, file)) {
    throw new InputError(`${file} is a link that leaves ${dir}. Put a copy of the real file in its place.`);
  }
  return file;
}

/** Whether a file, which need not exist yet, is under `dir` once all links are followed. */
export function liesInside(dir: string, file: string): boolean {
  let existing = resolve(file);
  while (!existsSync(existing)) existing = dirname(existing);
  const [realDir, realFile] = [realpathSync(dir), realpathSync(existing)];
  return realFile === realDir || isPathInside(realFile, realDir);
}
