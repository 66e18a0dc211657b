import { existsSync, readFileSync, statSync } from "node:fs";

/** Refuses to overwrite a file without `force`, unless it holds `mark` and so is this command's own earlier output. */
export function checkReplaceable(file: string, force: boolean | undefined, mark?: string): void {
  if (!existsSync(file)) return;
  if (statSync(file).isDirectory()) throw new Error(`${file} is a folder; give the name of a file`);
  if (force || (mark !== undefined && readFileSync(file).includes(mark))) return;
  throw new Error(`${file} already exists. Choose another name, or use --force.`);
}
