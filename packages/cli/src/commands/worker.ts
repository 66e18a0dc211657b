import { Command } from "commander";
import { untilStopped } from "../options/serve.js";
import { ffmpegOption, packOption, withBuiltInPack, workersOption } from "../options/shared.js";

interface Flags {
  queue: string;
  pack?: string[];
  workers?: number;
  ffmpeg?: string;
}

export const workerCommand = new Command("worker")
  .description("do the jobs that hvcr generate --queue hands out, until stopped")
  .requiredOption("--queue <url>", "such as redis://localhost:6379")
  .addOption(packOption())
  .addOption(workersOption())
  .addOption(ffmpegOption())
  .action(async ({ queue, pack, ...options }: Flags) => {
    const { serveQueue } = await import("@hvcr/pipeline");
    const stop = await serveQueue(queue, {
      ...options,
      packs: withBuiltInPack(pack),
      onStart: ({ scenario, setting, index }) => console.error(`Making ${scenario}, ${setting}, ${index}`),
      onFailure: (message) => console.error(`warning: ${message}`),
    });
    console.error("Waiting for jobs. Ctrl+C stops after the current ones.");
    await untilStopped();
    await stop();
  });
