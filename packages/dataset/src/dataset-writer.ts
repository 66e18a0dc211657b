import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { WorkFolder } from "@hvcr/files";
import { FORMAT_VERSION, type VideoId } from "@hvcr/schemas";
import { checkOutputFolder, DRAFT_MANIFEST } from "./check-output-folder.js";
import { type Dataset, openDataset } from "./dataset.js";
import { checkEntry, type DatasetEntry } from "./dataset-entry.js";
import { intactVideos, writeJournalEntry } from "./journal.js";
import { MANIFEST_FILE } from "./layout.js";
import type { Manifest, Recipe, Sha256 } from "./manifest.js";
import { canonicalRecipe } from "./recipe.js";
import { presentVideos, reopen } from "./reopen.js";
import { writeQuestions } from "./write-questions.js";

/**
 * Writes a dataset so that it can be stopped at any moment, resumed, and end with the same bytes.
 *
 * @example
 * const writer = await DatasetWriter.open("out/benchmark", { seed: "7", options: {}, versions: {} });
 * try {
 *   for (const videoId of videoIds) if (!writer.has(videoId)) await writer.add(await make(videoId));
 *   await writer.finish();
 * } finally {
 *   await writer.close();
 * }
 */
export class DatasetWriter {
  private readonly adding = new Set<Promise<void>>();
  private started?: Promise<void>;
  private closed?: Promise<void>;

  private constructor(
    private readonly work: WorkFolder,
    private readonly recipe: Recipe,
    private readonly done: Set<VideoId>,
    /** The dataset that the folder held, if that was finished. It stays as it is until something is added. */
    private readonly finished?: Dataset,
  ) {}

  /** Takes an absent or empty folder, or one that holds this recipe's dataset. Any other is refused untouched. */
  static async open(dir: string, given: Recipe): Promise<DatasetWriter> {
    const recipe = canonicalRecipe(given);
    await checkOutputFolder(dir, recipe);
    const work = await WorkFolder.acquire(dir);
    try {
      // Another writer may have come and gone since the first look.
      await checkOutputFolder(dir, recipe);
      if (existsSync(join(dir, MANIFEST_FILE))) {
        await work.clear();
        const finished = await openDataset(dir);
        return new DatasetWriter(work, recipe, presentVideos(finished), finished);
      }
      return new DatasetWriter(work, recipe, await intactVideos(dir));
    } catch (error) {
      await work.release();
      throw error;
    }
  }

  /** Whether this video is already written, by this run or an earlier one. */
  has(videoId: VideoId): boolean {
    return this.done.has(videoId);
  }

  /** Checks and writes one video. Calls may overlap, and their order does not matter. */
  async add(entry: DatasetEntry): Promise<void> {
    if (this.closed) throw new Error("DatasetWriter.add: the writer is closed");
    const adding = this.write(entry);
    this.adding.add(adding);
    await adding.finally(() => this.adding.delete(adding));
  }

  /** Writes `questions.jsonl` and the manifest, removes the working files, and closes the writer. */
  async finish(): Promise<Manifest> {
    if (this.closed) throw new Error("DatasetWriter.finish: the writer is closed");
    try {
      await Promise.all(this.adding);
      if (this.finished && !this.started) return this.finished.manifest;
      await this.start();
      const manifest: Manifest = {
        formatVersion: FORMAT_VERSION,
        ...this.recipe,
        ...(await writeQuestions(this.work, this.done)),
      };
      await this.work.write(MANIFEST_FILE, `${JSON.stringify(manifest, null, 2)}\n`, { flush: true });
      await this.work.clear();
      return manifest;
    } finally {
      await this.close();
    }
  }

  /** Releases the folder, and keeps what was added for a later run. It may be called more than once. */
  close(): Promise<void> {
    this.closed ??= Promise.allSettled(this.adding).then(() => this.work.release());
    return this.closed;
  }

  private async write(entry: DatasetEntry): Promise<void> {
    const { videoId } = entry.item;
    const contents = checkEntry(entry);
    await this.start();
    const files: Record<string, Sha256> = {};
    for (const [path, content] of contents) files[path] = await this.work.write(path, content);
    await writeJournalEntry(this.work, videoId, { files, questions: [...entry.questions] });
    this.done.add(videoId);
  }

  /** Marks the folder as an unfinished dataset of this recipe, before the first file is written. */
  private start(): Promise<void> {
    this.started ??= (async () => {
      const draft: Manifest = { formatVersion: FORMAT_VERSION, ...this.recipe, files: {} };
      if (this.finished) await reopen(this.finished, this.work, this.done);
      await this.work.write(DRAFT_MANIFEST, JSON.stringify(draft), { flush: true });
      await rm(join(this.work.dir, MANIFEST_FILE), { force: true });
    })();
    return this.started;
  }
}
