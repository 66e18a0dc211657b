import type { Dataset, ImportSummary } from "@hvcr/dataset";
import { Command } from "commander";
import { ffmpegOption, jsonOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { withProgress } from "../output/progress.js";
import { counted, printResult } from "../output/text.js";

export const importCommand = new Command("import")
  .summary("import the paper's data, or clips that people have judged")
  .description(
    "Make a dataset from the data that the paper's authors published, or from public clips with people's causal " +
      "judgments. The folder's contents show which it is.",
  )
  .addHelpText("after", examples("hvcr import HVCR/data --out published", "hvcr import csm --out people"))
  .argument(
    "<dir>",
    "the paper's folder that holds synthetic/ and realistic/, or a checkout of cicl-stanford/csm or " +
      "cicl-stanford/causal_language, or a folder that holds both checkouts",
  )
  .requiredOption("--out <dir>", "the folder to write the dataset into")
  .addOption(ffmpegOption())
  .addOption(jsonOption())
  .action(async (dir: string, { out, ffmpeg, json }: { out: string; ffmpeg?: string; json?: boolean }) => {
    const [hvcr, { checkFfmpeg }] = await Promise.all([import("@hvcr/dataset"), import("@hvcr/video")]);
    await checkFfmpeg(ffmpeg);
    const isJudged = (await hvcr.findCheckouts(dir)).length > 0;
    const summary: ImportSummary & { credits?: string[] } = await withProgress("items", (onProgress) =>
      isJudged ? hvcr.importJudgments(dir, out, { onProgress }) : hvcr.importRelease(dir, out, { onProgress }),
    );
    if (!isJudged) await warnOfDamagedClips(await hvcr.openDataset(out), ffmpeg);
    const { items, questions, absentVideos, credits = [] } = summary;
    const absent = ` ${counted(absentVideos.length, "video")} ${absentVideos.length === 1 ? "is" : "are"} absent.`;
    const made = `${counted(items, "item")} and ${counted(questions, "question")} are in ${out}.`;
    printResult(json, { out, ...summary }, [absentVideos.length > 0 ? made + absent : made, ...credits].join("\n"));
  });

/** Only decoding shows that a clip is damaged, and it is better learnt now than in the middle of a paid run. */
async function warnOfDamagedClips(dataset: Dataset, ffmpeg?: string): Promise<void> {
  const { probeVideo, VideoError } = await import("@hvcr/video");
  for (const videoId of dataset.videoIds) {
    const { split, video } = await dataset.item(videoId);
    if (split !== "realistic" || !video) continue;
    await probeVideo(dataset.resolve(video), { ffmpeg }).catch((error: unknown) => {
      if (!(error instanceof VideoError)) throw error;
      console.error(`warning: ${error.message}`);
    });
  }
}
