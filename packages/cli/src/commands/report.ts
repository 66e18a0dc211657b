import { replaceFile } from "@hvcr/files";
import { Command } from "commander";
import { checkReplaceable } from "../check-replaceable.js";
import { single, wholeNumber } from "../options/parsers.js";
import { type FilterFlags, withFilterOptions } from "../options/questions.js";
import { jsonOption, replyColumnOption } from "../options/shared.js";
import { printResult } from "../output/text.js";

interface Flags extends FilterFlags {
  out: string;
  dataset?: string;
  maxVideos?: number;
  replyColumn?: string;
  soundOnly?: boolean;
  floor: boolean;
  force?: boolean;
  json?: boolean;
}

export const reportCommand = withFilterOptions(
  new Command("report")
    .description("compare runs in one self-contained HTML page")
    .argument("<runs...>", "runs' or studies' folders, or files of replies")
    .requiredOption("--out <file>", "the page to write")
    .option("--dataset <dir>", "the dataset, if it has moved or the replies do not name it", single())
    .option("--max-videos <n>", "the most videos whose wrong answers are shown (default: 40)", wholeNumber(0, 10_000))
    .addOption(replyColumnOption())
    .option("--no-floor", "skip training the learners whose scores are the floor, which can take a minute")
    .option("--force", "replace a file that is not an earlier report")
    .addOption(jsonOption()),
)
  .option("--sound-only", "leave out the videos in which hvcr audit finds a fault")
  .action(async (runs: string[], flags: Flags) => {
    const { out } = flags;
    checkReplaceable(out, flags.force, '<meta name="generator" content="hvcr report">');
    const { buildReport } = await import("@hvcr/eval/report");
    const floor = flags.floor ? (await import("@hvcr/baselines")).floorReplies : undefined;
    await replaceFile(out, await buildReport(runs, { ...flags, select: flags, floor }));
    printResult(flags.json, { out }, `The report is ${out}.`);
  });
