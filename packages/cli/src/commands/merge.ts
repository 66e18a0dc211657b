import { Command } from "commander";
import { jsonOption } from "../options/shared.js";
import { counted, printResult } from "../output/text.js";

export const mergeCommand = new Command("merge")
  .description("join shards or datasets")
  .argument("<dirs...>", "the parts")
  .requiredOption("--out <dir>", "the joined dataset's folder")
  .addOption(jsonOption())
  .action(async (dirs: string[], { out, json }: { out: string; json?: boolean }) => {
    const { mergeDatasets } = await import("@hvcr/dataset");
    const videos = (await mergeDatasets(dirs, out)).videoIds.length;
    printResult(
      json,
      { out, videos },
      `${counted(videos, "item")} from ${counted(dirs.length, "part")} are in ${out}.`,
    );
  });
