import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { median } from "d3-array";

/** Prints its own figures. `dir` is an empty folder that is removed afterwards. */
export type Suite = (dir: string) => Promise<void>;

export interface Cost {
  /** Milliseconds. */
  cpu: number;
  wall: number;
}

export interface CommandCost extends Cost {
  /** The peak, in megabytes. */
  memory: number;
}

export const BIN = fileURLToPath(new URL("../packages/cli/bin/hvcr.js", import.meta.url));

/** CPU time is that of all this process's threads, the compiler's and the collector's included. */
export async function cost(work: () => unknown): Promise<Cost> {
  const [before, started] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { cpu: (user + system) / 1000, wall: performance.now() - started };
}

/** CPU milliseconds of the programs that `work` starts and waits for, and of those that they start. */
export async function childrenCpu(work: () => Promise<unknown>): Promise<number> {
  // The fields `cutime` and `cstime` of proc(5), which count hundredths of a second.
  const read = (): number => {
    const fields = readFileSync("/proc/self/stat", "utf8")
      .replace(/^.*\) /, "")
      .split(" ");
    return 10 * (Number(fields[13]) + Number(fields[14]));
  };
  const before = read();
  await work();
  return read() - before;
}

/** The peak is not `maxRSS`, which on Linux starts at the size of the parent. */
const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
import { readFileSync } from "node:fs";
process.on("exit", () => {
  const [, peak] = /VmHWM:\\s*(\\d+) kB/.exec(readFileSync("/proc/self/status", "utf8"));
  console.error(JSON.stringify({ ...process.cpuUsage(), peak: Number(peak) }));
});`)}`;

/** Runs `hvcr` in a process of its own. */
export async function commandCost(...args: string[]): Promise<CommandCost> {
  const started = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, ["--import", REPORT_USAGE, BIN, ...args], {
    maxBuffer: 1 << 28,
  });
  const usage: NodeJS.CpuUsage & { peak: number } = JSON.parse(stderr.slice(stderr.lastIndexOf("{")));
  return {
    cpu: (usage.user + usage.system) / 1000,
    wall: performance.now() - started,
    memory: usage.peak / 1024,
  };
}

/** The median of several measurements. */
export async function medianOf(times: number, measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < times) values.push(await measure());
  return median(values) as number;
}

/** Two medians whose samples take turns, so that a machine's changing pace touches both alike. */
export async function mediansOf(
  times: number,
  first: () => Promise<number>,
  second: () => Promise<number>,
): Promise<[number, number]> {
  const pairs: [number, number][] = [];
  while (pairs.length < times) pairs.push([await first(), await second()]);
  return [median(pairs, ([one]) => one) as number, median(pairs, ([, other]) => other) as number];
}

/** One line of results, with a verdict where there is a target. */
export function report(
  label: string,
  value: number,
  unit: string,
  target?: { atMost: number } | { atLeast: number },
): void {
  const met = target && ("atMost" in target ? value <= target.atMost : value >= target.atLeast);
  const goal = target && ("atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`);
  const figure = value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);
  console.log(
    `  ${label.padEnd(66)}${figure.padStart(8)} ${unit.padEnd(3)}${target ? `  ${met ? "met   " : "MISSED"} (${goal})` : ""}`.trimEnd(),
  );
}
