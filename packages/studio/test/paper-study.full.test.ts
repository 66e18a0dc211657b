import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Dataset, DatasetWriter, openDataset, videoPath } from "@hvcr/dataset";
import { readReplies, scoreDataset } from "@hvcr/eval/score";
import { generate } from "@hvcr/pipeline";
import { startStudy, studyResults } from "@hvcr/studio";
import { beforeAll, expect, test } from "vitest";
import { freePort, readLines, scratchPaths } from "../../../test/support.js";
import { hvcr, start } from "../../cli/test/hvcr.js";
import { attentive, saying, serve, takePart } from "./clients.js";

const scratch = scratchPaths();
let paper: Dataset;
let contrast: Dataset;

/** Real questions with a few bytes for each video, since no browser is here to play them. Names give the scenario away. */
async function withVideos(options: object): Promise<Dataset> {
  const { dataset } = await generate(scratch(), {
    packs: ["@hvcr/scenarios"],
    settings: ["basic"],
    video: false,
    ...options,
  });
  const dir = scratch();
  const writer = await DatasetWriter.open(dir, { options: {}, versions: {} });
  for await (const { videoId: original, questions } of dataset.streamVideos()) {
    const videoId = `${questions[0].scenario}-${original}`;
    const names = { videoId, video: videoPath(videoId) };
    await writer.add({
      item: { ...(await dataset.item(original)), ...names },
      questions: questions.map((q) => ({ ...q, ...names })),
      video: Buffer.from(original),
    });
  }
  await writer.finish();
  return openDataset(dir);
}

beforeAll(async () => {
  paper = await withVideos({ count: 8 });
  contrast = await withVideos({ preset: "contrast", scenarios: ["late-preemption"], count: 4 });
});

test("the study is the paper's 48 videos and 100 questions, and gives Table 1", async () => {
  const out = scratch();
  const { url } = await serve(startStudy(paper.dir, { out }));
  await Promise.all([
    takePart(url, "yes1", saying("Yes")),
    takePart(url, "yes2", saying("Yes")),
    takePart(url, "no", saying("No")),
  ]);
  await takePart(url, "careless", (step) => 1 - attentive(0)(step));

  const { rows, participants } = await studyResults(paper.dir, out);
  expect(participants).toEqual({ consented: 4, finished: 3, excluded: ["careless"] });
  expect(rows.map(({ videos, questions }) => `${videos}/${questions}`).join(" ")).toBe(
    "6/6 6/14 6/13 6/15 6/15 6/15 36/78 6/16 6/6 12/22 48/100",
  );
  // One pair in three agrees on every question, where chance would give 0.436.
  expect(rows.at(-1).agreement).toEqual({ observed: expect.closeTo(1 / 3), alpha: expect.closeTo(-0.183, 2) });
  expect(await scoreDataset(paper, [await readReplies(out)])).toMatchObject({
    overall: { total: 300, accuracy: rows.at(-1).accuracy },
    excludedParticipants: 1,
    missing: 0,
  });
});

test("a long study is shared in parts of about 15 minutes, which stay as they are", async () => {
  const out = scratch();
  const study = await startStudy(paper.dir, { out, minutes: 15 });
  expect(study.parts).toBeGreaterThan(1);
  expect(study.minutes).toBeLessThanOrEqual(16);
  await takePart(study.url, "p0", attentive(0));
  await study.close();
  await expect(startStudy(paper.dir, { out, minutes: 10 })).rejects.toThrow(/in parts of 15 minutes/);
  const { url } = await serve(startStudy(paper.dir, { out }));
  for (let part = 1; part < study.parts; part++) await takePart(url, `p${part}`, attentive(0));
  const { rows, uncovered } = await studyResults(paper.dir, out);
  expect([uncovered, rows.at(-1).answers]).toEqual([0, 100]);
});

test("50 people at once, with the server killed midway, lose no answer and give none twice", async () => {
  const [out, port] = [scratch(), await freePort()];
  const launch = () => start("study", contrast.dir, "--out", out, "--port", String(port));
  let server = launch();
  let acknowledged = 0;
  const killMidway = () => {
    if (++acknowledged !== 200) return;
    server.kill("SIGKILL");
    server.ended.then(() => {
      server = launch();
    });
  };
  const people = Array.from({ length: 50 }, (_, index) =>
    takePart(`http://127.0.0.1:${port}`, `p${index}`, attentive(index % 2), { onAnswered: killMidway }),
  );
  const [[{ total }]] = await Promise.all(people);
  const rows = readLines(join(out, "replies.jsonl"));
  expect(acknowledged).toBe(50 * total);
  expect(acknowledged).toBeGreaterThan(200);
  expect(rows).toHaveLength(50 * (total - 3));
  expect(new Set(rows.map(({ id, participant }) => `${id}/${participant}`)).size).toBe(rows.length);
  for (const { participant, reply } of rows) expect(reply).toBe(`Answer: ${"AB"[participant.slice(1) % 2]} END`);
});

test("the command withdraws a participant", async () => {
  const out = scratch();
  const study = await startStudy(contrast.dir, { out });
  const [{ total }] = await takePart(study.url, "leaver", attentive(0));
  await study.close();
  const { stdout } = await hvcr("study", contrast.dir, "--out", out, "--withdraw", "leaver");
  expect(stdout).toContain(`Deleted leaver and ${total - 3} answers`);
});

test("a study of circuits asks about each level as it would about a scenario", async () => {
  const circuits = await withVideos({ preset: "circuits", levels: [1, 2], count: 5 });
  const out = scratch();
  await serve(startStudy(circuits.dir, { out }));
  const { questionIds } = JSON.parse(readFileSync(join(out, "run.json"), "utf8"));
  const asked = (await circuits.questions()).filter(({ id }) => questionIds.includes(id));
  const familiesAt = (level: number) => new Set(asked.filter((q) => q.level === level).map((q) => q.familyId)).size;
  expect([familiesAt(1), familiesAt(2)]).toEqual([5, 5]);
});
