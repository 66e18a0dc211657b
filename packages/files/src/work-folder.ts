import { createReadStream } from "node:fs";
import { mkdir, readdir, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@hvcr/schemas";
import { isSystemFile } from "./check-empty-folder.js";
import { LOCK_PREFIX, lockFolder } from "./lock-folder.js";
import { resolveInside } from "./resolve-inside.js";
import { sha256OfFile } from "./sha256.js";
import { WORK_FOLDER } from "./working-files.js";

/** Bytes, text, text in pieces, or a file to copy. */
export type Content = Uint8Array | string | AsyncIterable<string> | { file: string };

/** One process's exclusive hold on an output folder, and its way of writing files there whole or not at all. */
export class WorkFolder {
  private temporaries = 0;

  private constructor(
    readonly dir: string,
    private readonly unlock: () => Promise<void>,
  ) {}

  static async acquire(dir: string): Promise<WorkFolder> {
    return new WorkFolder(dir, await lockFolder(dir).catch((error) => Promise.reject(explainFullDisk(error, dir))));
  }

  /** Writes the file at `path` from the output folder, and returns its hash. `flush` makes it survive a power cut. */
  async write(path: string, content: Content, { flush = false }: { flush?: boolean } = {}): Promise<string> {
    const file = resolveInside(this.dir, path);
    const temporary = join(this.dir, WORK_FOLDER, `${this.temporaries++}.tmp`);
    try {
      await mkdir(dirname(file), { recursive: true });
      const data = typeof content === "object" && "file" in content ? createReadStream(content.file) : content;
      await writeFile(temporary, data, { flush });
      const hash = (await sha256OfFile(temporary)) as string;
      await rename(temporary, file);
      return hash;
    } catch (error) {
      await rm(temporary, { force: true });
      throw explainFullDisk(error, this.dir);
    }
  }

  /** The names of what writers have stored among the working files, apart from locks and half-written files. */
  async records(): Promise<string[]> {
    const names = await readdir(join(this.dir, WORK_FOLDER));
    return names.filter((name) => !name.startsWith(LOCK_PREFIX) && !name.endsWith(".tmp") && !isSystemFile(name));
  }

  /** Deletes the working files. */
  async clear(): Promise<void> {
    const folder = join(this.dir, WORK_FOLDER);
    for (const name of await readdir(folder)) {
      if (!name.startsWith(LOCK_PREFIX)) await rm(join(folder, name), { recursive: true });
    }
  }

  async release(): Promise<void> {
    await this.unlock();
    // This fails, as it should, while the folder holds unfinished work or the next writer's lock.
    await rmdir(join(this.dir, WORK_FOLDER)).catch(() => {});
  }
}

function explainFullDisk(error: unknown, dir: string): unknown {
  if (!["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) return error;
  return new InputError(`The disk that holds ${dir} is full. Nothing is damaged: free some space and run this again.`);
}
