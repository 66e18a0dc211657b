// What the exports that `datasets.load_dataset` reads have in common.
import { PARTS, type Part, type Question } from "@hvcr/schemas";
import { stringify } from "yaml";

/** The Hub refuses a folder of more than 10,000 entries. */
const VIDEOS_PER_SUBFOLDER = 1000;

/** The subfolder for the nth video of an export, counted from 0. */
export function subfolderOf(index: number): string {
  return String(Math.floor(index / VIDEOS_PER_SUBFOLDER)).padStart(3, "0");
}

/** The part of one video's questions. What has none was imported, annotated or made in format 1, and is for testing. */
export function partOf([question]: readonly Question[]): Part {
  return question?.part ?? "test";
}

/** A README whose header tells `datasets` where each split's files are. */
export function readmeWithSplits(header: object, paths: Partial<Record<Part, string>>, text: string): string {
  const files = PARTS.flatMap((split) => (paths[split] ? [{ split, path: paths[split] }] : []));
  const yaml = stringify({ ...header, configs: [{ config_name: "default", data_files: files }] }, { version: "1.1" });
  return `---\n${yaml}---\n\n${text}`;
}
