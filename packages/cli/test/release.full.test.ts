import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDataset } from "@hvcr/dataset";
import { loadMedia } from "@hvcr/eval";
import { probeVideo } from "@hvcr/video";
import { beforeAll, describe, expect, test } from "vitest";
import { needsRelease, RELEASE, readLines, scratchPaths, toLines } from "../../../test/support.js";
import { hvcr, hvcrJson } from "./hvcr.js";

const scratch = scratchPaths();

describe.skipIf(!RELEASE)(needsRelease("the published data"), () => {
  const dir = scratch();
  let summary: any;
  let questions: any[];
  beforeAll(async () => {
    summary = await hvcrJson("import", RELEASE, "--out", dir);
    questions = readLines(join(dir, "questions.jsonl"));
  });

  test("imports whole, with unique ids", async () => {
    const videos = readdirSync(RELEASE, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".mp4"));
    expect(summary).toMatchObject({ items: 300, questions: 4967 });
    expect(summary.absentVideos).toHaveLength(300 - videos.length);
    expect(new Set(questions.map(({ id }) => id)).size).toBe(4967);
    expect(await hvcrJson("verify", dir)).toMatchObject({ ok: true });
  });

  test("exports back to the same text, options and answers", async () => {
    const out = scratch();
    await hvcrJson("export", dir, "--format", "release", "--out", out);
    const files = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((path) => /questions_\d+/.test(path));
    const read = (root: string, path: string) =>
      JSON.parse(readFileSync(join(root, path), "utf8"), (_, value) =>
        Array.isArray(value) && value.every(Number.isInteger) ? value.sort() : value,
      );
    expect(files).toHaveLength(300);
    for (const path of files) expect(read(out, path)).toEqual(read(RELEASE, path));
  });

  test("has a look-up that scores about 90%, and its known faulty items", async () => {
    const { blind, faults } = await hvcrJson("audit", dir);
    expect(blind.lookup).toBeCloseTo(0.9, 1);
    expect(faults).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ videoId: "synthetic-bogus-basic-00010", kind: "duplicate-description" }),
        expect.objectContaining({ videoId: "synthetic-bogus-basic-00010", kind: "conflicting-answers" }),
        expect.objectContaining({ videoId: "synthetic-late-add_one_static-00000", kind: "contradicted-cause" }),
        expect.objectContaining({ videoId: "realistic-switch-basic-00012", kind: "window-past-end" }),
      ]),
    );
    for (const sound of ["basic-00000", "add_two_moving-00000", "add_two_moving-00002"])
      expect(faults.map(({ videoId }) => videoId)).not.toContain(`synthetic-late-${sound}`);
  });

  test("gives 100% to perfect replies, with or without its faulty items", async () => {
    const replies = scratch("replies.jsonl");
    writeFileSync(
      replies,
      toLines(questions.map(({ id, answer }) => ({ id, reply: `Answer: ${answer.join(" ")} END` }))),
    );
    expect((await hvcrJson("score", dir, replies)).overall).toMatchObject({ correct: 4967, total: 4967 });
    expect((await hvcr("score", dir, replies)).stdout).toMatch(
      /Synthetic videos[\s\S]*Realistic videos[\s\S]*Faulty videos in the dataset: \d/,
    );
    const sound = await hvcrJson("score", dir, replies, "--sound-only");
    expect(sound.overall.accuracy).toBe(1);
    expect(sound.overall.total).toBeLessThanOrEqual(4967 - 19 - 15 - 15);
  });

  test("stands beside the paper's own scores in a report", async () => {
    const [run, page] = [scratch(), scratch("report.html")];
    await hvcrJson("eval", dir, "--model", "baseline:yes", "--out", run);
    await hvcrJson("report", run, "--max-videos", "0", "--out", page);
    expect(readFileSync(page, "utf8")).toMatch(/GPT-4o<small>published[\s\S]*45\.45%/);
  });

  test("has a clip whose header lies, which still yields 10 distinct frames", async () => {
    const question = questions.find(({ videoId }) => videoId === "realistic-switch-basic-00006");
    const { frames } = await loadMedia(await openDataset(dir), question, {
      show: "frames",
      frames: 10,
      framesFrom: "clip",
      maxSide: 256,
    });
    expect(new Set(frames.map(({ jpeg }) => Buffer.from(jpeg).toString("base64"))).size).toBe(10);
  });

  test("has simulations that render", async () => {
    const out = scratch("drawn.mp4");
    await hvcrJson(
      "render",
      join(RELEASE, "synthetic/late/basic/simulations/simulation_00000.json"),
      "--size",
      "160x90",
      "--out",
      out,
    );
    expect((await probeVideo(out)).frameTimes).toHaveLength(125);
  });
});
