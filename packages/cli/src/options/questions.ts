import type { Selection, View } from "@hvcr/eval";
import { type Command, InvalidArgumentError, Option } from "commander";
import { nameList, single, wholeNumber } from "./parsers.js";

export type FilterFlags = Pick<
  Selection,
  | "split"
  | "scenario"
  | "setting"
  | "rung"
  | "type"
  | "level"
  | "task"
  | "videoId"
  | "familyId"
  | "pairsOnly"
  | "withVideo"
>;

export interface AskingFlags extends Selection {
  frames?: number;
  framesFrom?: View["framesFrom"];
  maxSide?: number;
  shuffleFrames?: boolean;
  onlyFrame?: "first" | "last";
  wholeVideo?: boolean;
  video: boolean;
  prompt?: string;
  temperature?: number | "default";
  maxTokens?: number;
}

/** Adds the flags of {@link FilterFlags}. */
export function withFilterOptions(command: Command): Command {
  command.optionsGroup("Which questions:");
  for (const field of ["split", "scenario", "setting", "rung", "type", "level", "task"]) {
    command.option(`--${field} <names>`, `keep these values of ${field}, separated by commas`, nameList);
  }
  return command
    .option("--video-id <ids>", "keep the questions on these videos", nameList)
    .option("--family-id <ids>", "keep the questions on these contrast families", nameList)
    .option("--pairs-only", "keep the questions of contrast pairs, and no invariants or controls")
    .option("--with-video", "keep questions whose video is in the dataset");
}

/** Adds the flags that `eval` and `export --format openai-batch` share: those of {@link AskingFlags}, apart from `wholeVideo`. */
export function withAskingOptions(command: Command): Command {
  return withFilterOptions(command)
    .option("--limit <n>", "a seeded sample of this many, in proportion and with pairs whole", wholeNumber(1, 1e9))
    .option("--seed <seed>", "the seed of the sample, and of baseline:random (default: 0)")
    .optionsGroup("What the model gets:")
    .option(
      "--frames <n>",
      "frames from each video (default: as many as its item asks for, or 16)",
      wholeNumber(1, 512),
    )
    .addOption(
      new Option("--frames-from <where>", "around a question's time window (default), or the whole clip").choices([
        "window",
        "clip",
      ]),
    )
    .option("--max-side <pixels>", "shrink frames to this longer side (default: 768)", wholeNumber(16, 4096))
    .addOption(new Option("--shuffle-frames", "control: frames in random order, without times").conflicts("video"))
    .addOption(
      new Option("--only-frame <which>", "control: this frame alone; --frames 1 is the middle one")
        .choices(["first", "last"])
        .conflicts(["frames", "shuffleFrames", "video"]),
    )
    .addOption(new Option("--no-video", "control: the question alone").conflicts(["frames", "framesFrom", "maxSide"]))
    .option("--prompt <file>", "a template with {media}, {question}, {options} and {instruction}", single())
    .option("--temperature <t>", 'from 0 to 2, or "default" to send none (default: 0)', temperature)
    .option("--max-tokens <n>", "the longest reply (default: the provider's)", wholeNumber(1, 1e7));
}

/** The flags as the options of @hvcr/eval. */
export async function askingOptions(flags: AskingFlags): Promise<{
  select: Selection;
  view: Partial<View>;
  prompt?: string;
  temperature?: number | null;
  maxTokens?: number;
}> {
  const { readPrompt } = await import("@hvcr/eval/run");
  const { frames, framesFrom, maxSide, maxTokens } = flags;
  const show = flags.wholeVideo ? "video" : flags.shuffleFrames ? "shuffled" : flags.video ? "frames" : "none";
  return {
    select: flags,
    view: { show: flags.onlyFrame ?? show, frames, framesFrom, maxSide },
    prompt: flags.prompt && (await readPrompt(flags.prompt)),
    temperature: flags.temperature === "default" ? null : flags.temperature,
    maxTokens,
  };
}

function temperature(text: string): number | "default" {
  if (text === "default") return text;
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 2) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 2, or "default".');
}
