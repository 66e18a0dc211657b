import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { replaceFileSync } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import { parseAnnotationText, readAnnotationText } from "./annotation-files.js";
import { annotationText } from "./annotation-text.js";
import { mergeEdits } from "./merge-edits.js";

export interface SaveResult {
  /** False when the file has conflicting changes. It is then left as it was. */
  saved: boolean;
  /** What the file now holds. */
  value: unknown;
}

const BOM = "\ufeff";

const ENCODERS: readonly ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(BOM + text),
  (text) => Buffer.from(BOM + text, "utf16le"),
  (text) => Buffer.from(BOM + text, "utf16le").swap16(),
];

/**
 * Applies the changes from `base` to `value` to a file, whatever else has changed in it since `base` was read.
 *
 * @example
 * await saveAnnotation("crash.yaml", base, { ...base, notes: "Filmed at dusk" });
 */
export async function saveAnnotation(file: string, base: unknown, value: unknown): Promise<SaveResult> {
  if (!existsSync(file)) throw new InputError(`${basename(file)} has been moved or deleted.`);
  const bytes = readFileSync(file);
  const text = await readAnnotationText(file);
  // Nothing is awaited from here on, so no other save can come between this comparison and the write.
  if (!readFileSync(file).equals(bytes)) return saveAnnotation(file, base, value);

  const onDisk = parseAnnotationText(text) ?? {};
  const merged = mergeEdits(base, value, onDisk);
  if (merged.conflicts.length > 0) return { saved: false, value: onDisk };
  const encode = ENCODERS.find((candidate) => candidate(text).equals(bytes));
  if (!encode)
    throw new InputError(`${basename(file)} is not Unicode text, so it was left alone. Save it as UTF-8 first.`);
  const written = annotationText(merged.value, basename(file), text);
  if (written !== text) replaceFileSync(file, encode(written));
  return { saved: true, value: merged.value };
}
