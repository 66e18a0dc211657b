import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isSystemFile } from "@hvcr/files";
import { InputError, SPLITS } from "@hvcr/schemas";
import type { Item } from "../item.js";
import { SCENARIO_FOLDERS, SETTING_FOLDERS } from "./release-files.js";

/** The files of one published video. */
export interface ReleaseListing extends Pick<Item, "videoId" | "split" | "scenario" | "setting"> {
  questions: string;
  simulation?: string;
  video?: string;
}

/** Finds every question file, and its video and simulation by their number. Names inside the files can be wrong. */
export async function listRelease(dir: string): Promise<ReleaseListing[]> {
  if (!existsSync(dir)) throw new InputError(`${dir} does not exist`);
  // The authors' repository keeps the splits under data/.
  const root = existsSync(join(dir, "data")) ? join(dir, "data") : dir;
  const listings: ReleaseListing[] = [];
  for (const split of SPLITS) {
    for (const scenarioFolder of await folders(join(root, split))) {
      for (const settingFolder of await folders(join(root, split, scenarioFolder))) {
        const folder = join(root, split, scenarioFolder, settingFolder);
        const questionFiles = await numbered(join(folder, "questions"), "json");
        if (questionFiles.size === 0) continue;
        const setting = SETTING_FOLDERS.get(settingFolder);
        if (!setting)
          throw new InputError(`${folder}: a setting's folder is one of ${[...SETTING_FOLDERS.keys()].join(", ")}`);
        const scenario = SCENARIO_FOLDERS.get(scenarioFolder) ?? scenarioFolder;
        const simulations = await numbered(join(folder, "simulations"), "json");
        const videos = await numbered(join(folder, "videos"), "mp4");
        for (const [number, questions] of questionFiles) {
          const videoId = [split, scenarioFolder, settingFolder, number].join("-");
          listings.push({
            videoId,
            split,
            scenario,
            setting,
            questions,
            simulation: simulations.get(number),
            video: videos.get(number),
          });
        }
      }
    }
  }
  if (listings.length > 0) return listings;
  throw new InputError(
    `${dir} is not the published data: it has no file such as synthetic/late/basic/questions/questions_00000.json. Nor is it a checkout of cicl-stanford/csm or cicl-stanford/causal_language.`,
  );
}

async function folders(dir: string): Promise<string[]> {
  const entries = existsSync(dir) ? await readdir(dir, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isFile() ? [] : [entry.name])).sort();
}

async function numbered(dir: string, extension: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const name of existsSync(dir) ? (await readdir(dir)).sort() : []) {
    const number = new RegExp(`_(\\d+)\\.${extension}$`, "i").exec(name)?.[1];
    if (number === undefined || isSystemFile(name)) continue;
    if (files.has(number)) throw new InputError(`${dir} has two files with the number ${number}`);
    files.set(number, join(dir, name));
  }
  return files;
}
