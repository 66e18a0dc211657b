import { appendFileSync } from "node:fs";
import type { LabOptions } from "@hvcr/lab";
import type { ServerOptions } from "@hvcr/lab/server";
import { Command, Option } from "commander";
import { wholeNumber } from "../options/parsers.js";
import { packOption, withBuiltInPack, workersOption } from "../options/shared.js";
import { examples } from "../output/examples.js";

interface Flags extends ServerOptions, Omit<LabOptions, "packs"> {
  pack?: string[];
  log?: string;
}

const count = wholeNumber(0, 1_000_000);

/** A host gives these with each call. */
const forAgent = (flags: string, description: string): Option => new Option(flags, description).conflicts("host");

export const serveCommand = new Command("serve")
  .summary("offer problems and episodes to an agent, as an MCP server")
  .description(
    "Start the lab as an MCP server on standard input and output. An agent opens new problems and episodes, and each " +
      "is marked once. It ends when its input does.",
  )
  .addHelpText("after", examples("hvcr serve --preset stacks --level 2 --log played.jsonl", "hvcr serve --host"))
  .option("--host", "offer a trainer's tools, which open any seed and index and mark it any number of times")
  .addOption(forAgent("--preset <name>", "the kind of scene (default: the agent chooses)"))
  .addOption(forAgent("--level <n>", "the level (default: the agent chooses)").argParser(count))
  .addOption(
    forAgent("--part <name>", "the part that scenes come from (default: train)").choices([
      "train",
      "validation",
      "test",
    ]),
  )
  .addOption(forAgent("--seed <text>", "the same seed gives the same scenes in the same order (default: a random one)"))
  .addOption(forAgent("--experiments <n>", "how many experiments each episode allows (default: 3)").argParser(count))
  .addOption(forAgent("--frames <n>", "how many frames to show (default: as many as a video needs)").argParser(count))
  .addOption(forAgent("--max-side <pixels>", "the width of a frame (default: 512)").argParser(count))
  .addOption(forAgent("--log <file>", "add a line of JSON to this file for all that is opened or answered"))
  .option("--max-open <n>", "how many episodes may be open at once (default: 1024)", count)
  .addOption(packOption())
  .addOption(workersOption())
  .action(async ({ pack, workers, maxOpen, log, ...options }: Flags) => {
    const [{ Lab }, { serveLab }] = await Promise.all([import("@hvcr/lab"), import("@hvcr/lab/server")]);
    if (log) appendFileSync(log, "");
    const onRecord = log ? (record: object): void => appendFileSync(log, `${JSON.stringify(record)}\n`) : undefined;
    const lab = await Lab.start({ packs: withBuiltInPack(pack), workers, maxOpen });
    try {
      await serveLab(lab, { ...options, onRecord });
    } finally {
      await lab.close();
    }
  });
