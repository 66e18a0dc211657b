import { existsSync, statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { liesInside, readText } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import { parseDocument } from "yaml";

/** An annotation takes about a kilobyte. */
const MAX_MEGABYTES = 1;

const DATA = /\.(json|ya?ml)$/i;
/** These belong to tools, and a copy of the annotation schema names every field that an annotation does. */
const TOOLING = /^package(-lock)?\.json$|\.schema\.json$/i;
const CLIP = /\.(mp4|m4v|mov|webm|mkv|avi)$/i;

/** Paths from the folder, with forward slashes. */
export interface FolderListing {
  annotations: string[];
  clips: string[];
  /** YAML and JSON files that are not annotations, such as a downloader's record of a clip. */
  others: string[];
}

/** What a folder and those under it hold. Hidden files and built datasets are passed over. */
export async function listFolder(dir: string): Promise<FolderListing> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${dir} is not a folder`);
  const found: FolderListing = { annotations: [], clips: [], others: [] };
  const prefixes = [""];
  for (const prefix of prefixes) {
    if (["questions.jsonl", "replies.jsonl"].some((name) => existsSync(join(dir, prefix, name)))) continue;
    for (const entry of await readdir(join(dir, prefix), { withFileTypes: true })) {
      const { name } = entry;
      if (name.startsWith(".") || name === "node_modules" || TOOLING.test(name)) continue;
      if (entry.isDirectory()) prefixes.push(`${prefix}${name}/`);
      else if (DATA.test(name))
        found[(await isAnnotation(join(dir, prefix, name))) ? "annotations" : "others"].push(prefix + name);
      else if (CLIP.test(name)) found.clips.push(prefix + name);
    }
  }
  return { annotations: found.annotations.sort(), clips: found.clips.sort(), others: found.others.sort() };
}

/** Goes by the fields that the text names, so that a broken annotation still counts as one and is reported. */
async function isAnnotation(file: string): Promise<boolean> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_MEGABYTES * 1e6) return false;
  const text = await readAnnotationText(file).catch(() => readFile(file, "latin1"));
  const names = (field: string): boolean => new RegExp(`\\b${field}["']?\\s*:`, "i").test(text);
  const sections = ["clip", "window", "entities", "scenario", "events"].filter(names).length;
  return sections >= (names("formatVersion") ? 1 : 4);
}

/** The file with a name that a listing gave. People name files freely, with colons too, but none may lie outside. */
export function listedFile(dir: string, name: string): string {
  const file = join(dir, name);
  if (!liesInside(dir, file)) throw new InputError(`"${name}" leads out of the annotation folder`);
  return file;
}

export function readAnnotationText(file: string): Promise<string> {
  return readText(file, MAX_MEGABYTES);
}

/** Text that is neither YAML nor JSON. The message is written to follow the file's name. */
export class UnreadableError extends InputError {}

/** JSON is a kind of YAML, so one parser reads both. A field left blank counts as absent. */
export function parseAnnotationText(text: string): unknown {
  if (/\r(?!\n)/.test(text))
    throw new UnreadableError("cannot be read: its lines end in CR alone; save it with LF or CRLF");
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error) {
    // These come with text that is pasted from a web page, and cannot be seen.
    const hint = text.includes("\u00a0") ? ". It has no-break spaces, which YAML does not take for spaces" : "";
    throw new UnreadableError(`cannot be read: ${error.message.split("\n")[0]?.replace(/:$/, "")}${hint}`);
  }
  try {
    return document.toJS({ reviver: (_key, value) => value ?? undefined });
  } catch (cause) {
    throw new UnreadableError(`cannot be read: ${(cause as Error).message}`);
  }
}
