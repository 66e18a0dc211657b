import type { DatasetStatistics, Fault } from "@hvcr/dataset";
import type { BlindAccuracy } from "@hvcr/eval";
import { Command } from "commander";
import { jsonOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { describeFloor } from "../output/floor-tables.js";
import { describeHardVideos, describeSeeingCosts } from "../output/hard-videos.js";
import { counted, firstLines, percent, printResult, table } from "../output/text.js";

export const auditCommand = new Command("audit")
  .summary("measure a dataset's shortcuts, and find faulty items")
  .description(
    "Print a dataset's statistics, the scores that can be had without watching its videos, and any items on which " +
      "no viewer could be marked fairly.",
  )
  .addHelpText("after", examples("hvcr audit data", "hvcr audit data --json > audit.json"))
  .argument("<dir>", "the dataset's folder")
  .option(
    "--solver-run <run>",
    "also list the videos that this run of baseline:solver got wrong or found too close to call, and on stacks compare it with an observer told the scene",
  )
  .addOption(jsonOption())
  .action(async (dir: string, { json, solverRun }: { json?: boolean; solverRun?: string }) => {
    const [{ checkFiles, datasetStatistics, findFaults, openDataset, rejectedVideos }, { blindScores }] =
      await Promise.all([import("@hvcr/dataset"), import("@hvcr/eval/score")]);
    const dataset = await openDataset(dir);
    const solver =
      solverRun === undefined
        ? undefined
        : await (await import("@hvcr/baselines/solver")).auditSolverRun(dataset, solverRun);
    // The figures below are about these videos, although only some of the files are read to reach them.
    for await (const { kind, path } of checkFiles(dataset)) if (kind === "altered") await dataset.checkedFile(path);
    const statistics = await datasetStatistics(dataset);
    const scores = await blindScores(dataset);
    const floor = await (await import("@hvcr/baselines")).measureFloor(dataset);
    const faults: Fault[] = [];
    for await (const fault of findFaults(dataset)) faults.push(fault);

    const blind: [string, BlindAccuracy | undefined][] = [
      ["set questions", scores.blindOnSets],
      ["all questions", scores.blind],
      ...(Object.keys(scores.blindBySplit).length > 1 ? Object.entries(scores.blindBySplit) : []),
      ["paired yes/no questions", scores.blindOnPairedQuestions],
      ["pairs, both right", scores.blindOnPairs],
    ];
    const blindRows = blind.flatMap(([label, row]) =>
      row ? [[label, percent(row.yes), percent(row.majority), percent(row.lookup)]] : [],
    );
    const faultLines = firstLines(
      faults.map(({ videoId, kind, message }) => `${videoId}: ${kind}: ${message}`),
      100,
    );
    const sections = [
      ...describeStatistics(statistics),
      ...(blindRows.length > 0
        ? [table([["Accuracy without the video", "yes", "majority", "lookup"], ...blindRows])]
        : []),
      ...describeFloor(floor),
      ...(solver ? [...describeSeeingCosts(solver), describeHardVideos(solver)] : []),
      [faults.length > 0 ? `${counted(faults.length, "fault")}:` : "No faults.", ...faultLines].join("\n"),
    ];
    // By this an export's card knows that the figures are those of its own dataset.
    const audited = {
      questionsHash: dataset.manifest.files["questions.jsonl"],
      rejectedVideos: [...(await rejectedVideos(dataset))].sort(),
    };
    printResult(json, { ...audited, ...statistics, ...scores, ...floor, solver, faults }, sections.join("\n\n"));
  });

function describeStatistics({ videos, questions, pairs, byType, byScenario, durations }: DatasetStatistics): string[] {
  const types = Object.entries(byType).map(([type, row]) => [
    type,
    String(row.questions),
    ...[row.questionWords, row.options, row.optionWords].map((mean) => mean.toFixed(1)),
  ]);
  const scenarios = Object.entries(byScenario).map(([scenario, row]) => [
    scenario,
    String(row.videos),
    String(row.questions),
  ]);
  const clips = Object.entries(durations).map(([split, row]) => [
    split,
    String(row.clips),
    ...[row.min, row.mean, row.max].map((seconds) => seconds.toFixed(2)),
  ]);
  return [
    `${counted(videos, "video")}, ${counted(questions, "question")}, ${counted(pairs, "pair")}.`,
    table([["Scenario", "videos", "questions"], ...scenarios]),
    table([["Type", "questions", "words", "options", "words an option"], ...types]),
    ...(clips.length > 0 ? [table([["Seconds, where known", "clips", "least", "mean", "most"], ...clips])] : []),
  ];
}
