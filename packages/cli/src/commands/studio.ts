import type { StudioOptions } from "@hvcr/studio";
import { Command } from "commander";
import { repeatable } from "../options/parsers.js";
import { serveUntilStopped, withServeOptions } from "../options/serve.js";
import { ffmpegOption } from "../options/shared.js";

export const studioCommand = withServeOptions(
  new Command("studio")
    .description("browse and curate a dataset, or annotate clips, in a local web app")
    .argument("<dir>", "a dataset, or a folder of clips to annotate")
    .option("--run <run>", "show this run's replies; repeatable", repeatable)
    .option("--annotations <dir>", "a folder of clips to annotate, beside the dataset")
    .addOption(ffmpegOption()),
  4870,
).action(async (dir: string, { run, json, ...options }: StudioOptions & { run?: string[]; json?: boolean }) => {
  const [{ startStudio }, { checkFfmpeg }] = await Promise.all([import("@hvcr/studio"), import("@hvcr/video")]);
  await checkFfmpeg(options.ffmpeg);
  const server = await startStudio(dir, { ...options, runs: run });
  await serveUntilStopped(server, `The studio is at ${server.url}\nCtrl+C stops it.`, json);
});
