import { Option } from "commander";
import { repeatable, single, size, wholeNumber } from "./parsers.js";

export const jsonOption = (): Option => new Option("--json", "print the result as JSON");
export const ffmpegOption = (): Option =>
  new Option("--ffmpeg <path>", "a native FFmpeg, in place of the embedded one");
export const replyColumnOption = (): Option =>
  new Option("--reply-column <name>", "the column or field of a file that holds the replies").argParser(single());
export const sizeOption = (): Option =>
  new Option("--size <WxH>", "the picture's size (default: 960x540)").argParser(size);
export const rendererOption = (): Option =>
  new Option("--renderer <name>", "webgl needs Chromium (default: raycast)").choices(["raycast", "webgl"]);
export const workersOption = (): Option =>
  new Option("--workers <n>", "threads (default: one for each core)").argParser(wholeNumber(1, 1024));
export const packOption = (): Option =>
  new Option(
    "--pack <pack>",
    "a scenario pack: a package's name or folder, or a .ts or .js file; repeatable",
  ).argParser(repeatable);

/** The built-in pack, then the user's. */
export function withBuiltInPack(packs: readonly string[] = []): string[] {
  return [import.meta.resolve("@hvcr/scenarios"), ...packs];
}
