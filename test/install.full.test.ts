import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { build } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { INSTALL_LIMITS, megabytesOnDisk, withSiblings } from "../bench/install-alone.js";
import { useChromium } from "../packages/studio/test/browser.js";
import { ROOT, run, scratchPaths, typeCheck } from "./support.js";

const scratch = scratchPaths();
const open = useChromium();
const tarballs = scratch("tarballs");
const PACKAGES = readdirSync(join(ROOT, "packages"));
const LONG = { timeout: 400_000 };
// Under `npm run`, these would point npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
);

async function succeed(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await run(program, args, { cwd, env });
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

async function project(...specs: string[]): Promise<string> {
  const dir = scratch("project");
  mkdirSync(dir);
  writeFileSync(join(dir, "package.json"), '{ "type": "module" }');
  await succeed(dir, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", "--engine-strict", ...specs);
  return dir;
}

const tarballOf = (name: string) =>
  join(
    tarballs,
    readdirSync(tarballs).find((file) => new RegExp(`^hvcr-${name}-\\d`).test(file)),
  );

function copyOfCheckout(leaveOut: RegExp): string {
  const dir = scratch("checkout");
  cpSync(ROOT, dir, { recursive: true, filter: (path) => !relative(ROOT, path) || !leaveOut.test(basename(path)) });
  return dir;
}

/** The result of an episode with one experiment, from the lab that is installed in a folder. */
async function playEpisode(cwd: string): Promise<unknown> {
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  const args = "serve --preset circuits --level 1 --seed a --frames 1 --workers 1".split(" ");
  await client.connect(new StdioClientTransport({ command: join(cwd, "node_modules/.bin/hvcr"), args, cwd }));
  const call = async (name: string, given = {}): Promise<any> =>
    (await client.callTool({ name, arguments: given }, LONG)).structuredContent;
  const { episode, objects } = await call("open_episode");
  const plan = { episode, remove: [objects[0]] };
  await call("experiment", plan);
  return call("answer", plan);
}

beforeAll(async () => {
  mkdirSync(tarballs);
  await succeed(ROOT, "npm", "pack", "--workspaces", "--pack-destination", tarballs);
});

const WAYS = {
  "the workspaces' tarballs": async () => PACKAGES.map(tarballOf),
  "a tarball of the root": async () => {
    // Packing runs `prepare`, which must not rewrite the files that other tests are running.
    const dir = copyOfCheckout(/^(node_modules|\.git|\.turbo|out)$/);
    const manifest = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
    writeFileSync(join(dir, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    return [join(dir, (await succeed(dir, "npm", "pack", "--silent")).trim())];
  },
  git: async () => {
    const dir = copyOfCheckout(/^(node_modules|\.git|\.turbo|out|dist)$/);
    for (const args of ["init -q", "add -A", "-c user.name=test -c user.email=test@example.test commit -qm test"])
      await succeed(dir, "git", ...args.split(" "));
    return [`git+${pathToFileURL(dir)}`];
  },
};

test.for(Object.entries(WAYS))(
  "installed from %s, it does the main job outside the checkout",
  LONG,
  async ([, specs]) => {
    const dir = await project(...(await specs()));
    const hvcr = async (args: string) =>
      JSON.parse(await succeed(dir, join(dir, "node_modules/.bin/hvcr"), ...args.split(" "), "--json"));
    const small = "--setting basic --count 1 --size 128x72";
    expect(await hvcr(`generate --scenario switch ${small} --out data`)).toMatchObject({ videos: 1, questions: 18 });
    expect(await hvcr("eval data --model baseline:yes --out run")).toMatchObject({
      scores: { overall: { total: 18 } },
    });
    await hvcr("report run --out report.html");
    await hvcr("export data --format lmms-eval --out task");

    expect(await hvcr("generate --preset circuits --level 2 --setting basic --count 1 --out circuits")).toMatchObject({
      videos: 2,
    });
    expect(await hvcr("verify circuits")).toMatchObject({ ok: true, simulated: 2 });
    const { scores } = await hvcr("eval circuits --model baseline:solver --pairs-only --out solved");
    expect(scores.pairs).toMatchObject({ accuracy: 1 });
    await hvcr("export circuits --format sft --allow-test --frames 1 --limit 2 --out sft");
    expect(readdirSync(join(dir, "sft"))).toEqual(expect.arrayContaining(["train.py", "predict.py"]));

    expect(await hvcr("generate --preset stacks --level 1 --count 1 --size 128x72 --out stacks")).toMatchObject({
      videos: 1,
    });
    expect(await playEpisode(dir)).toMatchObject({ best: 1, experiments_used: 1 });

    await hvcr("pack init billiards");
    expect(await hvcr("pack check billiards")).toMatchObject({ ok: true });
    await hvcr(`generate --pack billiards ${small} --out own`);
    expect(await hvcr("verify own --pack billiards")).toMatchObject({ ok: true, simulated: 1 });

    const serve = `const { url, close } = await (await import("@hvcr/studio")).startStudio("data");
    for (const path of ["/", "/ffmpeg/core.js"]) console.log((await fetch(url + path)).status);
    await close();`;
    expect(await succeed(dir, process.execPath, "--input-type=module", "-e", serve)).toBe("200\n200\n");
    const { resolve } = createRequire(join(dir, "package.json"));
    for (const name of PACKAGES.filter((each) => existsSync(join(ROOT, "packages", each, "schemas")))) {
      for (const schema of readdirSync(join(ROOT, "packages", name, "schemas")))
        expect(existsSync(resolve(`@hvcr/${name}/schemas/${schema}`))).toBe(true);
    }
  },
);

test.concurrent.for(PACKAGES)("%s passes publint and attw", async (name) => {
  const tool = (bin: string, ...args: string[]) => succeed(ROOT, join(ROOT, "node_modules/.bin", bin), ...args);
  await tool("publint", "run", "--strict", tarballOf(name));
  await tool("attw", "--profile", "esm-only", "--no-definitely-typed", tarballOf(name));
});

test.for(Object.entries(INSTALL_LIMITS))(
  "%s, installed alone, loads with types and is light",
  async ([name, limit]) => {
    const dir = await project(...withSiblings(name).map(tarballOf));
    expect(megabytesOnDisk(join(dir, "node_modules"))).toBeLessThan(limit);
    writeFileSync(join(dir, "use.ts"), `export * from "@hvcr/${name}";`);
    await succeed(dir, process.execPath, "--input-type=module", "-e", `import "@hvcr/${name}";`);
    expect(await typeCheck(join(dir, "use.ts"))).toMatchObject({ status: 0 });
  },
);

describe("causal-model, installed alone", () => {
  let dir: string;
  const [, lesson] = /```ts\n([\s\S]*?)```/.exec(readFileSync(join(ROOT, "packages/causal-model/README.md"), "utf8"));
  beforeAll(async () => {
    dir = await project(tarballOf("causal-model"));
    for (const name of ["lesson.js", "lesson.ts"]) writeFileSync(join(dir, name), lesson);
  });

  /** A script for a web page, with all that it imports. */
  async function bundle(source: string): Promise<string> {
    const entry = join(dir, "entry.js");
    writeFileSync(entry, source);
    const [{ output }] = (await build({
      root: dir,
      configFile: false,
      logLevel: "silent",
      build: { write: false, lib: { entry, formats: ["iife"], name: "causal" } },
    })) as any;
    return output[0].code;
  }

  test("runs its README, with types", async () => {
    expect(await succeed(dir, process.execPath, "lesson.js")).toContain("holding billyHits = false");
    expect(await typeCheck(join(dir, "lesson.ts"))).toMatchObject({ status: 0 });
  });

  test("runs in a browser, and all of it but the solver weighs under 60 kB gzipped", async () => {
    expect(gzipSync(await bundle('export * from "@hvcr/causal-model";')).length).toBeLessThan(60_000);
    const page = await open("about:blank");
    const logged: string[] = [];
    page.on("console", (message) => logged.push(message.text()));
    await page.addScriptTag({ content: await bundle(lesson) });
    await expect.poll(() => logged.join()).toContain("holding billyHits = false");
  });
});
