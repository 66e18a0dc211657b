import type { GenerateOptions } from "@hvcr/pipeline";
import { DEFAULT_LOOK, LOOK_NAMES } from "@hvcr/renderer/looks";
import { InputError, PARTS, WORLDS } from "@hvcr/schemas";
import { Command, Option } from "commander";
import { nameList, shard, wholeNumber } from "../options/parsers.js";
import {
  ffmpegOption,
  jsonOption,
  packOption,
  rendererOption,
  sizeOption,
  withBuiltInPack,
  workersOption,
} from "../options/shared.js";
import { withProgress } from "../output/progress.js";
import { counted, printResult } from "../output/text.js";

interface Flags extends Omit<GenerateOptions, "packs" | "scenarios" | "settings" | "levels"> {
  out: string;
  pack?: string[];
  scenario?: string[];
  setting?: string[];
  level?: number[];
  json?: boolean;
}

/** The shell's status for a process that SIGINT ended. */
const INTERRUPTED = 130;

export const generateCommand = new Command("generate")
  .description("generate a verified benchmark; running it again resumes")
  .requiredOption("--out <dir>", "the dataset's folder")
  .addOption(
    new Option("--preset <name>", "the paper's single videos, families of two, or families of drawn neuron diagrams")
      .choices(["paper", "contrast", "circuits"])
      .default("paper"),
  )
  .addOption(new Option("--part <name>", "parts never share a scene").choices(PARTS).default("test"))
  .addOption(
    new Option("--world <name>", "things slide, or they roll, topple and fall").choices(WORLDS).default("table"),
  )
  .option("--level <levels>", "of circuits, from 1 to 5, separated by commas (default: all)", levelList)
  .option("--scenario <ids>", "separated by commas (default: the paper's six, or all of each --pack)", nameList)
  .option(
    "--setting <names>",
    "basic, one-static, two-static, one-moving, two-moving (default: all; for circuits, basic and one-moving)",
    nameList,
  )
  .option(
    "--count <n>",
    "videos, or families, for each scenario and setting; for circuits, families at each level (default: the preset's)",
    wholeNumber(1, 500_000),
  )
  .option("--seed <seed>", "any text; another seed gives another benchmark", "0")
  .addOption(sizeOption())
  .addOption(
    new Option("--look <name>", "mixed draws one for each family")
      .choices([...LOOK_NAMES, "mixed"])
      .default(DEFAULT_LOOK),
  )
  .option("--passes <names>", "also store masks, boxes or depth for each frame; separated by commas", nameList)
  .option("--graded", "add ratings, with the means that a model predicts of people, and close calls to rate")
  .option("--no-video", "write everything but the videos")
  .option("--counterfactual-videos", "also render each simulated counterfactual world")
  .addOption(packOption())
  .addOption(workersOption())
  .option("--shard <i/n>", "make one of n parts, for hvcr merge", shard)
  .option("--queue <url>", "hand the jobs to hvcr worker processes through this Redis")
  .addOption(rendererOption())
  .addOption(ffmpegOption())
  .addOption(jsonOption())
  .action(async ({ out, pack, scenario, setting, level, json, ...options }: Flags) => {
    const { generate, loadPacks } = await import("@hvcr/pipeline");
    const own = pack && (await loadPacks(pack)).flatMap(({ scenarios }) => scenarios);
    const ownScenarios = own?.filter(({ world = "table" }) => world === options.world).map(({ id }) => id);
    if (ownScenarios?.length === 0) throw new InputError(`the pack has no scenario for --world ${options.world}`);
    process.once("SIGINT", () => {
      console.error("\nStopped. Run the same command again to resume.");
      process.exit(INTERRUPTED);
    });
    if (options.queue) console.error("Jobs wait on the queue until an hvcr worker takes them.");
    const { dataset, resumed, withoutCloseCall } = await withProgress("videos", (onProgress) =>
      generate(out, {
        ...options,
        packs: withBuiltInPack(pack),
        scenarios: scenario ?? ownScenarios,
        settings: setting,
        levels: level,
        onProgress,
      }),
    );
    if (withoutCloseCall > 0)
      console.error(`No close call could be made from ${counted(withoutCloseCall, "scene")}. The ratings are there.`);

    let [questions, paired] = [0, 0];
    for await (const { pairId } of dataset.streamQuestions()) {
      questions++;
      if (pairId) paired++;
    }
    const summary = { out, videos: dataset.videoIds.length, questions, pairs: paired / 2, resumed, withoutCloseCall };
    const made = `${counted(summary.videos, options.video ? "video" : "scene")} and ${counted(questions, "question")}`;
    const pairs = paired > 0 ? `, with ${counted(summary.pairs, "pair")},` : "";
    printResult(
      json,
      summary,
      `${made}${pairs} are in ${out}.${resumed > 0 ? ` An earlier run had made ${resumed}.` : ""}`,
    );
  });

function levelList(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...nameList(text).map(wholeNumber(1, 5))];
}
