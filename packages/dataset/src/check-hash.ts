import { readText, sha256, sha256OfFile } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import type { Sha256 } from "./manifest.js";

/** A dataset's file is not the one that its manifest lists. */
export class AlteredFileError extends InputError {}

/** Refuses a file unless it has the hash that the manifest gives it. */
export async function checkHash(file: string, expected: Sha256 | undefined): Promise<void> {
  const hash = await sha256OfFile(file);
  if (hash === undefined) throw new AlteredFileError(`${file} does not exist`);
  if (expected === undefined) throw new AlteredFileError(`${file} is not in the dataset's manifest`);
  if (hash === expected) return;
  // Git on Windows changes line ends, and an editor may add a byte-order mark. Neither changes what the file says.
  if (/\.jsonl?$/.test(file) && sha256((await readText(file)).replaceAll("\r\n", "\n")) === expected) return;
  throw new AlteredFileError(
    `${file} does not match its hash in the manifest: it was changed, replaced or cut short. Restore it, or make the dataset again.`,
  );
}
