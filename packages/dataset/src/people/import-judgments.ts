import { sha256, sha256OfFile } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import packageJson from "../../package.json" with { type: "json" };
import { checkEntry } from "../dataset-entry.js";
import type { ImportOptions, ImportSummary } from "../release/import-release.js";
import { writeDataset } from "../write-dataset.js";
import { readCausalLanguageClips } from "./causal-language-clips.js";
import { findCheckouts } from "./checkouts.js";
import { readCsmClips } from "./csm-clips.js";
import { entryOf } from "./judged-clip.js";

export interface JudgmentsSummary extends ImportSummary {
  tasks: string[];
  /** Whose the clips and the judgments are. */
  credits: string[];
}

const READERS = { csm: readCsmClips, causal_language: readCausalLanguageClips };

/**
 * Makes a dataset of the clips and people's judgments in a checkout of cicl-stanford/csm or of
 * cicl-stanford/causal_language, or in a folder that holds both. Of a person, it keeps only their answers.
 *
 * @example
 * const { tasks, absentVideos } = await importJudgments("csm", "out/people");
 */
export async function importJudgments(
  dir: string,
  out: string,
  { onProgress }: Pick<ImportOptions, "onProgress"> = {},
): Promise<JudgmentsSummary> {
  const checkouts = await findCheckouts(dir);
  if (checkouts.length === 0)
    throw new InputError(`${dir} is not a checkout of cicl-stanford/csm or of cicl-stanford/causal_language`);
  const clips = await Promise.all(checkouts.map(({ repository, dir }) => READERS[repository](dir)));
  const entries = clips.flat().map(entryOf);
  entries.sort((a, b) => (a.item.videoId < b.item.videoId ? -1 : 1));

  // Every entry is checked before any is written, so that a broken one leaves nothing behind.
  let digest = "";
  for (const entry of entries) {
    checkEntry(entry);
    const video = typeof entry.video === "string" && (await sha256OfFile(entry.video));
    digest = sha256(JSON.stringify([digest, entry.item, entry.questions, video]));
  }
  const recipe = { options: { judgments: digest }, versions: { [packageJson.name]: packageJson.version } };
  await writeDataset(out, recipe, async (writer) => {
    for (const [done, entry] of entries.entries()) {
      if (!writer.has(entry.item.videoId)) await writer.add(entry);
      onProgress?.({ done: done + 1, total: entries.length });
    }
  });

  const questions = entries.flatMap((entry) => entry.questions);
  return {
    items: entries.length,
    questions: questions.length,
    absentVideos: entries.flatMap(({ item }) => (item.video ? [] : item.videoId)),
    tasks: [...new Set(questions.flatMap(({ task }) => task ?? []))].sort(),
    credits: [...new Set(entries.flatMap(({ item }) => item.credit ?? []))],
  };
}
