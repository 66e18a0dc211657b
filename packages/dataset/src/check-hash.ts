import { readText, sha256, sha256OfFile } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import type { Sha256 } from "./manifest.js";

/** A dataset's file is not the one that its manifest lists. */
export class AlteredFileError extends InputError {}

/** How a file stands to the hash that the manifest gives it. */
export async function compareHash(file: string, expected: Sha256 | undefined): Promise<"same" | "altered" | "missing"> {
  const hash = await sha256OfFile(file);
  if (hash === undefined) return "missing";
  if (hash === expected) return "same";
  // Git on Windows changes line ends, and an editor may add a byte-order mark. Neither changes what the file says.
  const text = /\.jsonl?$/.test(file) ? await readText(file).catch(() => undefined) : undefined;
  return text !== undefined && sha256(text.replaceAll("\r\n", "\n")) === expected ? "same" : "altered";
}

/** Refuses a file unless it is the one that the manifest lists. */
export async function checkHash(file: string, expected: Sha256 | undefined): Promise<void> {
  const state = await compareHash(file, expected);
  if (state === "same") return;
  if (state === "missing") throw new AlteredFileError(`${file} does not exist`);
  if (expected === undefined) throw new AlteredFileError(`${file} is not in the dataset's manifest`);
  throw new AlteredFileError(
    `${file} does not match its hash in the manifest: it was changed, replaced or cut short. Restore it, or make the dataset again.`,
  );
}
