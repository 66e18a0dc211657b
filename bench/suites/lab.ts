import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BIN, childrenCpu, commandCost, report, type Suite } from "../measure.js";

type Call = (name: string, args: Record<string, unknown>) => Promise<Record<string, unknown>>;

const VIDEOS = 60;
const PLACE = { preset: "circuits", level: 3, seed: "bench", max_side: 512 };

/** CPU times of whole commands, with their start-up and compiling. */
export const suite: Suite = async (dir) => {
  const run = async (command: string): Promise<number> => (await commandCost(...command.split(" "))).cpu;
  const options = `--preset circuits --level 3 --part train --seed bench --count ${VIDEOS / 2} --workers 1`;
  const generating = await run(`generate ${options} --out ${join(dir, "data")}`);
  const exporting = await run(`export ${join(dir, "data")} --format rl --max-side 512 --out ${join(dir, "rl")}`);
  const byFolder = (generating + exporting) / VIDEOS;
  report("A level 3 circuit through generate and export --format rl", byFolder, "ms");

  // A search finds a whole family, so a video costs more when its sibling is not wanted.
  for (const [siblings, label] of [
    [2, "The same videos from hvcr serve"],
    [1, "As many, each of another family"],
  ] as const) {
    const cpu = await serverCpu(async (call) => {
      for (let at = 0; at < VIDEOS; at++)
        await call("problem", { ...PLACE, index: Math.floor(at / siblings), sibling: at % siblings });
    });
    report(label, cpu / VIDEOS, "ms");
    report("  against generate and export", cpu / VIDEOS / byFolder, "×", { atMost: 0.5 });
  }

  const play = (experiments: number): Promise<number> =>
    serverCpu(async (call) => {
      for (let index = 0; index < VIDEOS / 3; index++) {
        const { episode, objects } = await call("open_episode", { ...PLACE, index });
        for (const name of (objects as string[]).slice(0, experiments))
          await call("experiment", { episode, remove: [name] });
      }
    });
  const [opening, playing] = [await play(0), await play(3)];
  report("Opening an episode", opening / (VIDEOS / 3), "ms");
  report("An experiment", (playing - opening) / VIDEOS, "ms");
  report("  against a video through generate and export", (playing - opening) / VIDEOS / byFolder, "×", {
    atMost: 0.25,
  });
};

/** CPU milliseconds of a server with one thread, from its start to its end. */
function serverCpu(work: (call: Call) => Promise<void>): Promise<number> {
  return childrenCpu(async () => {
    const client = new Client({ name: "bench", version: "1" });
    const args = [BIN, "serve", "--host", "--workers", "1"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args }));
    await work(async (name, given) => {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: given });
      if (isError) throw new Error(JSON.stringify(content));
      return structuredContent as Record<string, unknown>;
    });
    await client.close();
  });
}
