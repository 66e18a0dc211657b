import { Command } from "commander";
import { jsonOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { counted, printResult } from "../output/text.js";

export const mergeCommand = new Command("merge")
  .summary("join shards or datasets into one")
  .description(
    "Join datasets into one, with their curation. All the shards of one run give the dataset that a single " +
      "process would have made.",
  )
  .addHelpText("after", examples("hvcr merge shard-1 shard-2 --out data", "hvcr merge train validation test --out all"))
  .argument("<dirs...>", "the folders of the shards or datasets")
  .requiredOption("--out <dir>", "the folder to write the joined dataset into")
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
