import type { RunningServer } from "@hvcr/studio";
import type { Command } from "commander";
import { printResult } from "../output/text.js";
import { nameList, wholeNumber } from "./parsers.js";
import { jsonOption } from "./shared.js";

export function withServeOptions(command: Command, defaultPort: number): Command {
  return command
    .option("--port <n>", "the port to listen on; 0 takes any free one", wholeNumber(0, 65_535), defaultPort)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets other machines in", "127.0.0.1")
    .option(
      "--allow-host <names>",
      "other host names under which the server may be reached, such as that of a proxy, separated by commas",
      nameList,
    )
    .addOption(jsonOption());
}

/** Says where the server is, and keeps it up until the process is told to stop. */
export async function serveUntilStopped(
  { close, ...facts }: RunningServer,
  text: string,
  json: boolean | undefined,
): Promise<void> {
  printResult(json, facts, text);
  await untilStopped();
  await close();
}

export function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
}
