import type { StudioOptions } from "@hvcr/studio";
import { Command } from "commander";
import { repeatable } from "../options/parsers.js";
import { serveUntilStopped, withServeOptions } from "../options/serve.js";
import { ffmpegOption } from "../options/shared.js";
import { examples } from "../output/examples.js";

export const studioCommand = withServeOptions(
  new Command("studio")
    .summary("browse a dataset, annotate clips or play episodes in a web app")
    .description(
      "Start a local web app in which to watch a dataset's videos, keep or reject them, and read models' replies, " +
        "or in which to annotate real clips. With or without a folder, you can play the lab's episodes in it.",
    )
    .addHelpText("after", examples("hvcr studio data --run runs/gpt-4o", "hvcr studio clips", "hvcr studio"))
    .argument("[dir]", "a dataset's folder, or a folder of clips to annotate")
    .option("--run <run>", "show the replies of this run beside the questions; repeat it for more runs", repeatable)
    .option("--annotations <dir>", "a folder of clips to annotate, in addition to the dataset")
    .addOption(ffmpegOption()),
  4870,
).action(
  async (dir: string | undefined, { run, json, ...options }: StudioOptions & { run?: string[]; json?: boolean }) => {
    const [{ startStudio }, { checkFfmpeg }] = await Promise.all([import("@hvcr/studio"), import("@hvcr/video")]);
    await checkFfmpeg(options.ffmpeg);
    const server = await startStudio(dir, { ...options, runs: run });
    await serveUntilStopped(server, `The studio is at ${server.url}\nCtrl+C stops it.`, json);
  },
);
