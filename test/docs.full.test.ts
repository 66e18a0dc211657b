// Runs the docs. A block with title="FILE" is saved as that file. Other sh and ts blocks run in order, unless marked skip.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { generate } from "@hvcr/pipeline";
import { beforeAll, expect, test } from "vitest";
import { ROOT, run, scratchPaths } from "./support.js";

const scratch = scratchPaths();
const data = scratch();
const env = { ...process.env, PATH: [join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter) };
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...["scenario", "gate", "omission"].map((name) => `examples/${name}-pack/README.md`),
  "packages/causal-model/DEFINITIONS.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
];

beforeAll(() =>
  generate(data, { packs: ["@hvcr/scenarios"], settings: ["basic"], count: 1, size: { width: 128, height: 72 } }),
);

function project(): string {
  const dir = scratch();
  mkdirSync(dir);
  writeFileSync(join(dir, "package.json"), '{ "type": "module" }');
  symlinkSync(join(ROOT, "node_modules"), join(dir, "node_modules"), "junction");
  cpSync(data, join(dir, "data"), { recursive: true });
  cpSync(join(ROOT, "examples"), join(dir, "examples"), { recursive: true });
  return dir;
}

async function succeed(cwd: string, script: string): Promise<string> {
  const { status, stdout, stderr } = await run("sh", ["-ec", script], { cwd, env });
  expect(status, `${script}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const file = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
  if (!existsSync(file)) return false;
  if (!anchor) return true;
  const headings =
    readFileSync(file, "utf8")
      .toLowerCase()
      .match(/(?<=^#+ ).*/gm) ?? [];
  return headings.some((heading) => heading.replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor);
}

test.for(PAGES)("%s has code that runs and links that lead somewhere", async (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const links = [...text.matchAll(/\]\((?!http)([^)]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);

  const dir = project();
  for (const [, language, marks, code] of text.matchAll(/^```(\w+)(.*)\n([\s\S]*?)^```/gm)) {
    const title = /title="(.*)"/.exec(marks)?.[1];
    if (title) writeFileSync(join(dir, title), code);
    else if (marks.includes("skip")) {
      // These cannot run here, but their options must exist.
      for (const [, command, rest] of code.replaceAll("\\\n", "").matchAll(/\bhvcr ([a-z]+)(.*)/g)) {
        const help = await succeed(dir, `hvcr ${command} --help`);
        for (const flag of rest.match(/--[a-z-]+/g) ?? []) expect(help, `hvcr ${command}`).toContain(`${flag} `);
      }
    } else if (language === "sh") await succeed(dir, code);
    else if (language === "ts") {
      writeFileSync(join(dir, "snippet.ts"), code);
      await succeed(
        dir,
        "tsc --ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node snippet.ts && tsx snippet.ts",
      );
    }
  }
});

test("the example runs, and shows a stack's question and a score", async () => {
  expect(await succeed(project(), "tsx examples/full-pipeline.ts")).toMatch(
    /\?\n {2}[A-Z].*\n[\s\S]*Guessing gets \d+ of \d+ set questions/,
  );
});

test("a new pack's own test passes", async () => {
  expect(await succeed(project(), "hvcr pack init billiards && cd billiards && NO_COLOR=1 vitest run")).toMatch(
    /1 passed/,
  );
});
