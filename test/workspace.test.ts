import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support.js";

const LOWER = {
  "causal-model": [],
  schemas: [],
  video: [],
  files: ["schemas"],
  "physics-sim": ["schemas"],
  csm: ["physics-sim", "schemas"],
  structures: ["causal-model"],
  camera: ["schemas"],
  renderer: ["camera", "schemas"],
  "qa-templates": ["causal-model", "schemas", "structures"],
  rationales: ["physics-sim", "qa-templates", "schemas"],
  dataset: ["causal-model", "files", "schemas"],
  "real-video-annotations": ["causal-model", "dataset", "files", "qa-templates", "schemas", "structures", "video"],
  eval: ["dataset", "files", "schemas", "video"],
  "scenario-kit": [
    "camera",
    "causal-model",
    "dataset",
    "physics-sim",
    "qa-templates",
    "renderer",
    "schemas",
    "structures",
  ],
  scenarios: ["scenario-kit"],
  circuits: ["scenario-kit"],
  stacks: ["camera", "causal-model", "physics-sim", "qa-templates", "renderer", "scenario-kit", "schemas"],
  baselines: [
    "camera",
    "csm",
    "dataset",
    "eval",
    "physics-sim",
    "qa-templates",
    "renderer",
    "schemas",
    "stacks",
    "video",
  ],
  pipeline: [
    "camera",
    "causal-model",
    "circuits",
    "csm",
    "dataset",
    "files",
    "physics-sim",
    "qa-templates",
    "renderer",
    "scenario-kit",
    "schemas",
    "stacks",
    "video",
  ],
  lab: ["dataset", "eval", "physics-sim", "pipeline", "renderer", "scenario-kit", "schemas", "video"],
};
const MAY_IMPORT: Record<string, string[]> = {
  ...LOWER,
  studio: Object.keys(LOWER),
  cli: [...Object.keys(LOWER), "studio"],
};

const manifestOf = (...folder: string[]) => JSON.parse(readFileSync(join(ROOT, ...folder, "package.json"), "utf8"));
const folders = readdirSync(join(ROOT, "packages"));

/** A package's source files, without their comments. */
function sources(folder: string): string[] {
  const dir = join(ROOT, "packages", folder, "src");
  const paths = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((path) => /\.tsx?$/.test(path));
  return paths.map((path) => readFileSync(join(dir, path), "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, ""));
}

test.each(folders)("%s imports only the siblings below it, and declares each", (folder) => {
  const imports = sources(folder).flatMap((text) => [
    ...text.matchAll(/(?:from |import\(|import\.meta\.resolve\()"@hvcr\/([\w-]+)/g),
  ]);
  const imported = [...new Set(imports.map(([, name]) => name))].sort();
  const { dependencies, peerDependencies } = manifestOf("packages", folder);
  const declared = Object.keys({ ...dependencies, ...peerDependencies }).flatMap(
    (name) => /^@hvcr\/(.*)/.exec(name)?.[1] ?? [],
  );
  expect(declared.filter((name) => !MAY_IMPORT[folder].includes(name))).toEqual([]);
  expect(imported).toEqual(declared.sort());
});

test("the root depends on every workspace and on all that they need, so that it installs from git", () => {
  const expected = folders.flatMap((folder) => {
    const { name, dependencies = {} } = manifestOf("packages", folder);
    return [
      [name, `file:packages/${folder}`],
      ...Object.entries(dependencies).filter(([other]) => !other.startsWith("@hvcr/")),
    ];
  });
  const { dependencies } = manifestOf();
  expect(expected.filter(([name, range]) => dependencies[name] !== range)).toEqual([]);
  expect(Object.keys(dependencies).filter((name) => !expected.some(([other]) => other === name))).toEqual([]);
});

test.each(folders)("%s is published with its licence and its place in the repository", (folder) => {
  const { repository } = manifestOf("packages", folder);
  expect(repository).toEqual({ ...manifestOf().repository, directory: `packages/${folder}` });
  expect(readFileSync(join(ROOT, "packages", folder, "LICENSE"), "utf8")).toBe(
    readFileSync(join(ROOT, "LICENSE"), "utf8"),
  );
});
