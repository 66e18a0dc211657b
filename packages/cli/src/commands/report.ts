import { replaceFile } from "@hvcr/files";
import { Command } from "commander";
import { checkReplaceable } from "../check-replaceable.js";
import { single, wholeNumber } from "../options/parsers.js";
import { type FilterFlags, withFilterOptions } from "../options/questions.js";
import { jsonOption, replyColumnOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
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
    .summary("write an HTML page that compares runs")
    .description(
      "Write one self-contained HTML page that compares runs, with charts, tables and the videos that each model " +
        "got wrong.",
    )
    .addHelpText("after", examples("hvcr report runs/gpt-4o runs/lookup --out report.html"))
    .argument("<runs...>", "folders of runs or of studies, or files of replies")
    .requiredOption("--out <file>", "the HTML file to write")
    .option("--dataset <dir>", "the dataset's folder, if it has moved or the replies do not name it", single())
    .option(
      "--max-videos <n>",
      "show the wrong answers of at most this many videos (default: 40)",
      wholeNumber(0, 10_000),
    )
    .addOption(replyColumnOption())
    .option(
      "--no-floor",
      "leave out the floor, the scores of learners that never watch the whole video; training them can take a " +
        "minute",
    )
    .option("--force", "replace the file even if it is not an earlier report")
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
