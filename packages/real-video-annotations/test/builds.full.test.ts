import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  exportHuggingFace,
  mergeDatasets,
  openDataset,
  readCuration,
  rejectedVideos,
  saveDecision,
} from "@hvcr/dataset";
import { buildAnnotations } from "@hvcr/real-video-annotations";
import { expect, test } from "vitest";
import { fingerprint, ROOT, scratchPaths } from "../../../test/support.js";
import { annotationFolder, crash } from "./folder.js";

const scratch = scratchPaths();

test("the example checks and builds", async () => {
  expect(await buildAnnotations(join(ROOT, "examples/annotations"), scratch())).toEqual({
    items: 1,
    questions: 14,
    review: [],
    leftOut: [],
    others: [],
  });
});

test("a rebuild keeps curation, and a failed one leaves the earlier dataset whole", async () => {
  const dir = await annotationFolder(scratch(), { "a.json": crash });
  const out = join(dir, "built");
  await buildAnnotations(dir, out);
  const dataset = await openDataset(out);
  await saveDecision(dataset, dataset.videoIds[0], { verdict: "keep" });
  const before = fingerprint(out);
  writeFileSync(join(dir, "b.json"), JSON.stringify({ ...crash, clip: undefined }));
  await expect(buildAnnotations(dir, out)).rejects.toThrow(/nothing was built[\s\S]*b.json: clip: is missing/);
  expect(fingerprint(out)).toEqual(before);
  writeFileSync(join(dir, "b.json"), JSON.stringify(crash));
  expect((await buildAnnotations(dir, out)).items).toBe(2);
  expect(Object.keys((await readCuration(await openDataset(out))).decisions)).toEqual(dataset.videoIds);
  expect(readdirSync(dir).sort()).toEqual(["a.json", "b.json", "built", "clip.mp4"]);

  const bare = scratch();
  await exportHuggingFace(await openDataset(out), bare, { video: false });
  expect(Object.keys(fingerprint(bare)).filter((path) => path.endsWith(".mp4"))).toEqual([]);
  expect(readFileSync(join(bare, "README.md"), "utf8")).toContain("`A test`, under `CC0`");
});

test("a rebuild keeps hidden files, and a rejection follows a renamed annotation", async () => {
  const [dir, out] = [await annotationFolder(scratch(), { "a.json": crash }), scratch()];
  await buildAnnotations(dir, out);
  const before = await openDataset(out);
  await saveDecision(before, before.videoIds[0], { verdict: "reject" });
  for (const path of [".gitattributes", "videos/.keep"]) writeFileSync(join(out, path), "mine");
  renameSync(join(dir, "a.json"), join(dir, "b.json"));
  await buildAnnotations(dir, out);
  const after = await openDataset(out);
  expect(after.videoIds).not.toEqual(before.videoIds);
  expect([...(await rejectedVideos(after))]).toEqual(after.videoIds);
  for (const path of [".gitattributes", "videos/.keep"]) expect(readFileSync(join(out, path), "utf8")).toBe("mine");
});

test("a merge of builds is never taken for one of them, or for a merge of later ones", async () => {
  const [first, second, merged] = [scratch(), scratch(), scratch()];
  const dir = await annotationFolder(scratch(), { "a.json": crash });
  await buildAnnotations(dir, first);
  await buildAnnotations(await annotationFolder(scratch(), { "b.json": crash }), second);
  await mergeDatasets([first, second], merged);
  await expect(buildAnnotations(dir, merged)).rejects.toThrow(/another kind/);
  writeFileSync(join(dir, "a.json"), JSON.stringify({ ...crash, window: { start: 1, end: 3 } }));
  await buildAnnotations(dir, first);
  await expect(mergeDatasets([first, second], merged)).rejects.toThrow(/holds another dataset/);
});
