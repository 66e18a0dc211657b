import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { openDataset } from "@hvcr/dataset";
import { encodingCost, rawFrames } from "../encoding-cost.js";
import { BIN, type CommandCost, commandCost, cost, medianOf, report, type Suite } from "../measure.js";

/** Whole commands, with their start-up and compiling. */
export const suite: Suite = async (dir) => {
  const generate = (name: string, options: string): Promise<CommandCost> =>
    commandCost("generate", ...options.split(" "), "--out", join(dir, name));
  const VIDEOS = 240;
  const paper = (name: string, workers: number): Promise<CommandCost> =>
    generate(name, `--preset paper --workers ${workers}`);
  // In the order 1, 2, 2, 1, a steady drift in the machine's pace touches both means alike.
  const first = await paper("one", 1);
  const two = combined(await paper("two", 2), await paper("two-again", 2));
  const one = combined(first, await paper("one-again", 1));
  const contrast = await generate("contrast", "--preset contrast --count 2 --workers 2");

  const dataset = await openDataset(join(dir, "one"));
  const encodings: number[] = [];
  for (const videoId of dataset.videoIds.slice(0, 22))
    encodings.push(await encodingCost(rawFrames(await dataset.trajectory(videoId)), 25));
  const encoding = encodings.slice(2).reduce((sum, each) => sum + each) / (encodings.length - 2);
  report("The paper preset on two workers", two.wall / 1000, "s");
  report("generate: CPU for a video", one.cpu / VIDEOS, "ms");
  report("generate against encoding at ultrafast", one.cpu / VIDEOS / encoding, "×", { atMost: 1.8 });
  report("Two workers' throughput against one's", one.wall / two.wall, "×", { atLeast: 1.8 });
  report("  cores kept busy by one worker", one.cpu / one.wall, "");
  report("  cores kept busy by two", two.cpu / two.wall, "");
  report("A contrast video's CPU against a plain one's", contrast.cpu / (VIDEOS / 2) / (two.cpu / VIDEOS), "×", {
    atMost: 1.5,
  });
  report("Peak memory with one worker at 960×540", one.memory, "MB", { atMost: 1000 });
  report(
    "Peak memory with one worker at 1920×1080",
    (await generate("large", "--count 1 --setting two-moving --size 1920x1080 --workers 1")).memory,
    "MB",
    { atMost: 1000 },
  );

  const scenario = "--scenario double-preemption";
  const check = await commandCost(
    "pack",
    "check",
    "@hvcr/scenarios",
    ...scenario.split(" "),
    "--world",
    "table",
    "--out",
    join(dir, "pictures"),
  );
  report(
    "pack check on a scenario against five of its videos",
    check.cpu / (await generate("five", `${scenario} --count 1 --workers 1`)).cpu,
    "×",
    { atMost: 1 },
  );

  const startUp = (...args: string[]): Promise<number> =>
    medianOf(21, async () => (await cost(() => promisify(execFile)(process.execPath, args))).wall);
  report("hvcr --help against node -e 0", (await startUp(BIN, "--help")) / (await startUp("-e", "0")), "×", {
    atMost: 3,
  });
};

/** The mean times and the higher peak. */
function combined(a: CommandCost, b: CommandCost): CommandCost {
  return { cpu: (a.cpu + b.cpu) / 2, wall: (a.wall + b.wall) / 2, memory: Math.max(a.memory, b.memory) };
}
