import { join } from "node:path";
import { openDataset } from "@hvcr/dataset";
import { commandCost, report, type Suite } from "../measure.js";

const TABLES = {
  "a contrast video": "--preset contrast --count 1 --setting one-moving",
  "a circuit of level 5": "--preset circuits --count 6 --level 5",
};
const STACKS = "--preset stacks --count 2";

/** CPU seconds a video. Each is for the whole command, with its start-up, its work on the video files and all its threads. */
async function costsOf(options: string, dir: string): Promise<{ generating: number; solving: number }> {
  const [data, run] = [`${dir}-data`, `${dir}-run`];
  const generated = await commandCost("generate", ...options.split(" "), "--out", data);
  const solved = await commandCost("eval", data, "--model", "baseline:solver", "--out", run);
  const videos = (await openDataset(data)).videoIds.length;
  return { generating: generated.cpu / videos / 1000, solving: solved.cpu / videos / 1000 };
}

export const suite: Suite = async (dir) => {
  for (const [place, [label, options]] of Object.entries(TABLES).entries()) {
    const { solving } = await costsOf(options, join(dir, `table-${place}`));
    report(`baseline:solver: CPU for ${label}`, solving, "s", { atMost: 3 });
  }
  const { generating, solving } = await costsOf(STACKS, join(dir, "stacks"));
  report("baseline:solver: CPU for a stack", solving, "s");
  report("baseline:solver: that over the CPU to generate it", solving / generating, "times", { atMost: 2 });
};
