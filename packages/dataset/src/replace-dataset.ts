import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, realpath, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { checkEmptyFolder, WORK_FOLDER } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import { checkFiles } from "./check-files.js";
import { readCuration, saveDecisions } from "./curation.js";
import { type Dataset, openDataset } from "./dataset.js";
import { MANIFEST_FILE, videoPath } from "./layout.js";
import type { Manifest } from "./manifest.js";

/**
 * Builds a dataset beside `out`, and then puts it in that place with the earlier one's curation and hidden files. An
 * earlier dataset is replaced only if `mayReplace` says so and it holds nobody's changes. A failed build leaves it whole.
 */
export async function replaceDataset<T>(
  out: string,
  build: (draft: string) => Promise<T>,
  mayReplace: (earlier: Manifest) => boolean,
): Promise<T> {
  await replaceable(out, mayReplace);
  const target = existsSync(out) ? await realpath(out) : resolve(out);
  await mkdir(dirname(target), { recursive: true });
  const side = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
  const [draft, retired] = [join(side, "new"), join(side, "earlier")];
  let result: T;
  try {
    result = await build(draft);
    const earlier = await replaceable(out, mayReplace);
    if (earlier) await carryCuration(earlier, await openDataset(draft));
    if (existsSync(target)) await rename(target, retired);
    await rename(draft, target);
  } catch (error) {
    if (existsSync(retired)) await rename(retired, target);
    await rm(side, { recursive: true, force: true });
    throw error;
  }
  if (existsSync(retired)) await moveHidden(retired, target);
  await rm(side, { recursive: true });
  return result;
}

/** The dataset in `out`, if there is one. */
async function replaceable(out: string, mayReplace: (earlier: Manifest) => boolean): Promise<Dataset | undefined> {
  if (!existsSync(join(out, MANIFEST_FILE))) return checkEmptyFolder(out).then(() => undefined);
  const dataset = await openDataset(out);
  if (!mayReplace(dataset.manifest))
    throw new InputError(`${out} holds a dataset of another kind. Choose an empty folder.`);
  for await (const { kind, message } of checkFiles(dataset)) {
    if (kind !== "missing")
      throw new InputError(`${out} is not replaced, because that would lose a change: ${message}.`);
  }
  return dataset;
}

/** A decision follows its video when that comes back, byte for byte, under a new id. */
async function carryCuration(earlier: Dataset, next: Dataset): Promise<void> {
  const { decisions } = await readCuration(earlier);
  if (Object.keys(decisions).length === 0) return;
  const hashIn = ({ manifest }: Dataset, videoId: string): string | undefined => manifest.files[videoPath(videoId)];
  const vanished = Object.entries(decisions).filter(([videoId]) => hashIn(earlier, videoId) && !hashIn(next, videoId));
  const byHash = new Map(vanished.map(([videoId, decision]) => [hashIn(earlier, videoId), decision]));
  const renamed = next.videoIds
    .filter((videoId) => !hashIn(earlier, videoId))
    .map((videoId) => [videoId, byHash.get(hashIn(next, videoId))]);
  await saveDecisions(next, { ...Object.fromEntries(renamed), ...decisions });
}

/** Such as the `.git` of someone who keeps the dataset under version control. */
async function moveHidden(from: string, to: string): Promise<void> {
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name.startsWith(".") && entry.name !== WORK_FOLDER) {
      await mkdir(to, { recursive: true });
      await rename(join(from, entry.name), join(to, entry.name));
    } else if (entry.isDirectory()) await moveHidden(join(from, entry.name), join(to, entry.name));
  }
}
