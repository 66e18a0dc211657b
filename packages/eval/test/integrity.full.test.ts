import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { exportHuggingFace, exportRelease, openDataset } from "@hvcr/dataset";
import { exportLmmsEval, exportOpenAiBatch, runEvaluation, scoreDataset } from "@hvcr/eval";
import { sourceHash, writeFolder } from "@hvcr/files";
import { expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { ROOT, run, scratchPaths } from "../../../test/support.js";
import { expectRefusal } from "../../cli/test/hvcr.js";

const scratch = scratchPaths();
const ALTERED = /does not match its hash/;
const batch = (dataset, out) => exportOpenAiBatch(dataset, out, { model: "m", view: { frames: 1 } });

async function edited(path: string, edit: (text: string) => string) {
  const dataset = await smallDataset(scratch(), [question("v0-1"), question("v1-1")]);
  writeFileSync(dataset.resolve(path), edit(readFileSync(dataset.resolve(path), "latin1")), "latin1");
  return dataset;
}

test.each([
  ["another video in a video's place", "videos/v0.mp4", (text) => text.replace("isom", "mp42")],
  ["questions cut at a line's end", "questions.jsonl", (text) => text.slice(0, text.indexOf("\n") + 1)],
])("a dataset with %s is not asked, scored, exported or audited", async (_, path, edit) => {
  const dataset = await edited(path, edit);
  const asked = runEvaluation(dataset, { name: "m", ask: () => "A" }, { out: scratch(), view: { frames: 1 } });
  expect(await asked.then(({ errorCounts }) => Object.keys(errorCounts).join(), String)).toMatch(ALTERED);
  await expect(scoreDataset(dataset, [{ replies: [{ id: "v0-1", reply: "A" }] }])).rejects.toThrow(ALTERED);
  for (const write of [exportHuggingFace, exportRelease, exportLmmsEval, batch]) {
    const out = scratch();
    await expect(write(dataset, out)).rejects.toThrow(ALTERED);
    expect(existsSync(out)).toBe(false);
  }
  await expectRefusal(ALTERED, "audit", dataset.dir);
});

test("an edited item is refused, and Windows's line ends are not an edit", async () => {
  await expect(
    (await edited("items/v0.json", (text) => text.replace("basic", "one-static"))).item("v0"),
  ).rejects.toThrow(ALTERED);
  expect(await (await edited("questions.jsonl", (text) => text.replaceAll("\n", "\r\n"))).questions()).toHaveLength(2);
});

test("an export of nothing is an error", async () => {
  const { dir } = await edited("videos/v0.mp4", () => "no video");
  const options = { model: "m", select: { without: new Set(["v1"]) } };
  const dataset = await openDataset(dir, { checkHashes: false });
  await expect(exportOpenAiBatch(dataset, scratch(), options)).rejects.toThrow(/No question could be exported/);
});

test("an export writes nothing beside its folder, and Ctrl-C leaves no draft", async () => {
  const out = join(scratch(), "out");
  mkdirSync(out, { recursive: true });
  await writeFolder(out, async (files) => {
    await files.write("a", "");
    expect(readdirSync(dirname(out))).toEqual(["out"]);
  });
  expect(readdirSync(out)).toEqual(["a"]);

  const script = `const { writeFolder } = await import("@hvcr/files");
await writeFolder(process.argv[1], async (files) => {
  await files.write("a", "");
  console.log("written");
  process.kill(process.pid, "SIGINT");
  await new Promise((done) => setTimeout(done, 60_000));
});`;
  const { stdout } = await run(process.execPath, ["--input-type=module", "-e", script, `${out}-2`], { cwd: ROOT });
  expect([stdout, readdirSync(dirname(out))]).toEqual(["written\n", ["out"]]);
});

test.each(["index.ts", "parts/scenario.ts", "parts/deep.cjs", "parts/speeds.json"])(
  "a pack's hash changes with %s",
  (name) => {
    const dir = scratch();
    mkdirSync(join(dir, "parts"), { recursive: true });
    const files = {
      "index.ts": 'export * from "./parts/scenario.js";',
      "parts/scenario.ts":
        'import "../index.js"; await import("./deep.cjs"); read(new URL("speeds.json", import.meta.url));',
      "parts/deep.cjs": "",
      "parts/speeds.json": "[1]",
    };
    for (const [path, text] of Object.entries(files)) writeFileSync(join(dir, path), text);
    const before = sourceHash(join(dir, "index.ts"), { data: true });
    writeFileSync(join(dir, name), `${files[name]} `);
    expect(sourceHash(join(dir, "index.ts"), { data: true })).not.toBe(before);
  },
);

test("an absurd count of shards is refused", () =>
  expectRefusal(/at most 100000 shards/, "generate", "--shard", "1/100000000", "--out", scratch()));
