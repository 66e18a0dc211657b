import { isDeepStrictEqual } from "node:util";
import { sha256 } from "@hvcr/files";
import { InputError, type VideoId } from "@hvcr/schemas";
import { checkFiles } from "./check-files.js";
import { type Decision, readCuration, saveDecisions } from "./curation.js";
import { type Dataset, openDataset } from "./dataset.js";
import type { DatasetWriter } from "./dataset-writer.js";
import { filesByVideo, itemPath, trajectoryPath } from "./layout.js";
import type { Recipe, Shard } from "./manifest.js";
import { canonicalRecipe } from "./recipe.js";
import { writeDataset } from "./write-dataset.js";

/**
 * Joins datasets, with their curation. All the shards of one run give the bytes that a single process would have.
 *
 * @example
 * await mergeDatasets(["out/shard-1", "out/shard-2"], "out/benchmark");
 */
export async function mergeDatasets(dirs: readonly string[], out: string): Promise<Dataset> {
  const parts = await Promise.all(dirs.map((dir) => openDataset(dir)));
  const recipe = mergedRecipe(parts);
  await checkParts(parts);
  const decisions = await mergedDecisions(parts);
  await writeDataset(out, recipe, async (writer) => {
    for (const part of parts) await copyVideos(part, writer);
  });
  const merged = await openDataset(out);
  // What has been decided in the merged dataset since an earlier merge stands.
  const own = (await readCuration(merged)).decisions;
  if (Object.keys(decisions).length > 0) await saveDecisions(merged, { ...decisions, ...own });
  return merged;
}

function mergedRecipe(parts: readonly Dataset[]): Recipe {
  const runs = new Map<string, { recipe: Recipe; count: number; given: Set<number>; dir: string }>();
  for (const { manifest, dir } of parts) {
    const { shard, ...options } = manifest.options as { shard?: Shard };
    const recipe = canonicalRecipe({ ...manifest, options });
    const key = JSON.stringify([recipe, shard?.count]);
    const run = runs.get(key) ?? { recipe, count: shard?.count ?? 0, given: new Set(), dir };
    if (shard) run.given.add(shard.index);
    runs.set(key, run);
  }
  for (const { count, given, dir } of runs.values()) {
    if (given.size === count) continue;
    const which = missingShards(count, given);
    throw new InputError(`${dir} is one shard of a run. Also give ${which}, made with the same seed and options.`);
  }
  const sources = [...runs].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, { recipe }]) => recipe);
  if (sources.length === 1) return sources[0] as Recipe;
  const packs = [...new Set(sources.flatMap((source) => source.packs ?? []))].sort();
  return { options: {}, versions: {}, packs, sources };
}

/** "shard 2", or "shards 2, 3, 4, 5, 6 and 94 more". */
function missingShards(count: number, given: ReadonlySet<number>): string {
  const listed: number[] = [];
  for (let index = 1; index <= count && listed.length < 5; index++) if (!given.has(index)) listed.push(index);
  const others = count - given.size - listed.length;
  return `${listed.length === 1 ? "shard" : "shards"} ${listed.join(", ")}${others > 0 ? ` and ${others} more` : ""}`;
}

/** Copying gives files new hashes, so damage must be found first. A video may be in two parts only if it is the same. */
async function checkParts(parts: readonly Dataset[]): Promise<void> {
  const seen = new Map<VideoId, { dir: string; digest: string }>();
  for (const part of parts) {
    for await (const { kind, message } of checkFiles(part)) {
      if (kind !== "unlisted") throw new InputError(`${part.dir}: ${message}`);
    }
    const paths = filesByVideo(part.manifest);
    for await (const { videoId, questions } of part.streamVideos()) {
      const digest = sha256(JSON.stringify([paths.get(videoId)?.map((path) => part.manifest.files[path]), questions]));
      const earlier = seen.get(videoId);
      if (earlier && earlier.digest !== digest) {
        throw new InputError(`${earlier.dir} and ${part.dir} have different videos with the id ${videoId}`);
      }
      seen.set(videoId, { dir: part.dir, digest });
    }
  }
}

async function mergedDecisions(parts: readonly Dataset[]): Promise<Record<VideoId, Decision>> {
  const decisions: Record<VideoId, Decision> = {};
  for (const part of parts) {
    for (const [videoId, decision] of Object.entries((await readCuration(part)).decisions)) {
      if (Object.hasOwn(decisions, videoId) && !isDeepStrictEqual(decisions[videoId], decision)) {
        throw new InputError(`${part.dir} and another part were curated differently at video ${videoId}`);
      }
      decisions[videoId] = decision;
    }
  }
  return decisions;
}

async function copyVideos(part: Dataset, writer: DatasetWriter): Promise<void> {
  const paths = filesByVideo(part.manifest);
  for await (const { videoId, questions } of part.streamVideos()) {
    if (writer.has(videoId)) continue;
    const item = await part.item(videoId);
    const standard = [itemPath(videoId), trajectoryPath(videoId), item.video];
    const extras = paths.get(videoId)?.filter((path) => !standard.includes(path)) ?? [];
    await writer.add({
      item,
      questions,
      trajectory: part.hasTrajectory(videoId) ? await part.trajectory(videoId) : undefined,
      video: item.video === null ? undefined : part.resolve(item.video),
      extraFiles: Object.fromEntries(extras.map((path) => [path, part.resolve(path)])),
    });
  }
}
