import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "node:util";
import { main } from "@hvcr/cli";
import { expect, onTestFinished, vi } from "vitest";
import { type Outcome, run } from "../../../test/support.js";

export const BIN = fileURLToPath(new URL("../bin/hvcr.js", import.meta.url));

/** Runs the real command, and resolves whatever its exit status. */
export function hvcr(...args: string[]): Promise<Outcome> {
  return run(process.execPath, [BIN, ...args]);
}

/**
 * Runs the command in this process, which spares loading its packages again. Run one at a time. `eval`, `run` and an option
 * that cannot be parsed all end the process, so spawn those.
 */
async function hvcrInProcess(...args: string[]): Promise<Outcome> {
  const spies = (["log", "error"] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    await main([process.execPath, BIN, ...args]);
    const [stdout, stderr] = spies.map(({ mock }) => mock.calls.map((call) => `${format(...call)}\n`).join(""));
    return { status: Number(process.exitCode ?? 0), stdout, stderr };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

function checksOf(hvcr: (...args: string[]) => Promise<Outcome>) {
  return {
    hvcr,
    /** Runs it with `--json`, and expects it to succeed. */
    async hvcrJson(...args: string[]): Promise<any> {
      const { status, stdout, stderr } = await hvcr(...args, "--json");
      if (status !== 0) throw new Error(`hvcr ${args.join(" ")} failed: ${stderr}`);
      return JSON.parse(stdout);
    },
    /** Expects a failure with one plain message. */
    async expectRefusal(message: RegExp, ...args: string[]): Promise<void> {
      const { status, stderr } = await hvcr(...args);
      expect(stderr).toMatch(message);
      expect(stderr).not.toMatch(/^\s+at /m);
      expect(status).toBe(1);
    },
  };
}

export const { hvcrJson, expectRefusal } = checksOf(hvcr);
export const inProcess = checksOf(hvcrInProcess);

/** Starts the command and leaves it running. It is killed when the test ends. */
export function start(...args: string[]): ChildProcess & { output: () => string; ended: Promise<unknown[]> } {
  const child = spawn(process.execPath, [BIN, ...args]);
  let output = "";
  const collect = (chunk: Buffer) => {
    output += chunk;
  };
  child.stdout.on("data", collect);
  child.stderr.on("data", collect);
  onTestFinished(() => void child.kill("SIGKILL"));
  return Object.assign(child, { output: () => output, ended: once(child, "close") });
}

/** How many videos an unfinished dataset has on disk. */
export function videosDone(dir: string): number {
  const journal = join(dir, ".unfinished", "journal");
  return existsSync(journal) ? readdirSync(journal).length : 0;
}
