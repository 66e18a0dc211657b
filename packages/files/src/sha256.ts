import { createHash } from "node:crypto";
import { open } from "node:fs/promises";

const CHUNK_BYTES = 1 << 16;

export function sha256(data: Uint8Array | string): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The hash of a file of any size, or undefined when there is no such file. */
export async function sha256OfFile(file: string): Promise<string | undefined> {
  try {
    const handle = await open(file);
    try {
      // One buffer for the whole file. A stream's buffer for each chunk would make peak memory grow with the dataset.
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const hash = createHash("sha256");
      for (;;) {
        const { bytesRead } = await handle.read(chunk, 0, CHUNK_BYTES);
        if (bytesRead === 0) return hash.digest("hex");
        hash.update(chunk.subarray(0, bytesRead));
      }
    } finally {
      await handle.close();
    }
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
