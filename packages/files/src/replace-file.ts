import { mkdirSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

/**
 * Writes a file whole or not at all, and makes its folder. It survives a power cut. A file that it replaces keeps its
 * permissions, and a link keeps its target.
 */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, content as string | Buffer);
}

/** {@link replaceFile}, for a caller that must let nothing else happen between a check and the write. */
export function replaceFileSync(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content as string | Buffer);
}
