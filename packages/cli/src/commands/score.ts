import type { ScoreFormat } from "@hvcr/eval";
import { Command, Option } from "commander";
import { type FilterFlags, withFilterOptions } from "../options/questions.js";
import { replyColumnOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { printResult } from "../output/text.js";

interface Flags extends FilterFlags {
  format: ScoreFormat;
  replyColumn?: string;
  soundOnly?: boolean;
  json?: boolean;
}

export const scoreCommand = withFilterOptions(
  new Command("score")
    .summary("score stored replies, or compare runs")
    .description(
      "Score replies that hvcr eval or another tool has stored. Given several runs with different settings, it " +
        "compares them.",
    )
    .addHelpText(
      "after",
      examples("hvcr score data runs/gpt-4o", "hvcr score data replies.csv --reply-column response --format markdown"),
    )
    .argument("<dir>", "the dataset's folder")
    .argument(
      "<replies...>",
      "folders of runs, or files of replies: JSON Lines, JSON, CSV, lmms-eval samples or OpenAI batch results",
    )
    .addOption(
      new Option("--format <format>", "how to print the tables")
        .choices(["table", "markdown", "csv", "latex"])
        .default("table"),
    )
    .addOption(replyColumnOption())
    .addOption(new Option("--json", "print the scores as JSON").conflicts("format")),
)
  .option("--sound-only", "leave out the videos in which hvcr audit finds a fault")
  .action(async (dir: string, paths: string[], flags: Flags) => {
    const [{ openDataset }, hvcr] = await Promise.all([import("@hvcr/dataset"), import("@hvcr/eval/score")]);
    const dataset = await openDataset(dir);
    const sets = await Promise.all(hvcr.expandRepeats(paths).map((path) => hvcr.readReplies(path, flags)));
    const options = { select: flags, soundOnly: flags.soundOnly };
    const groups = hvcr.groupRuns(sets);
    const [only = [], ...others] = groups.flatMap(({ repeats }) => repeats);
    if (others.length > 0) {
      const comparison = await hvcr.compareRuns(dataset, groups, options);
      printResult(flags.json, comparison, hvcr.formatComparisons([comparison], flags.format));
      if (flags.json || flags.format === "csv") for (const note of comparison.notes) console.error(note);
      if (flags.json || flags.format !== "table")
        for (const line of comparison.warnings) console.error(`warning: ${line}`);
      return;
    }
    const scores = await hvcr.scoreDataset(dataset, only, options);
    const notes = hvcr.scoreNotes(scores);
    printResult(flags.json, scores, hvcr.formatScores(scores, flags.format, notes));
    if (flags.json || flags.format === "csv") for (const note of notes) console.error(note);
    const warning = hvcr.incompleteWarning(scores);
    if (warning && (flags.json || flags.format !== "table")) console.error(`warning: ${warning}`);
  });
