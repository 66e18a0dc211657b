import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { fingerprint, scratchPaths, until } from "../../../test/support.js";
import { expectRefusal, hvcr, hvcrJson, start, videosDone } from "./hvcr.js";

const scratch = scratchPaths();
const SMALL = ["--scenario", "switch,late-preemption", "--setting", "basic", "--count", "3", "--size", "128x72"];
const reference = scratch();

beforeAll(() => hvcrJson("generate", ...SMALL, "--workers", "1", "--out", reference));

test("two workers give the bytes that one does", async () => {
  const out = scratch();
  expect(await hvcrJson("generate", ...SMALL, "--workers", "2", "--out", out)).toMatchObject({
    videos: 6,
    questions: 99,
    resumed: 0,
  });
  expect(fingerprint(out)).toEqual(fingerprint(reference));
});

test.each(["SIGKILL", "SIGINT"] as const)("after %s, running again gives the same bytes", async (signal) => {
  const out = scratch();
  const first = start("generate", ...SMALL, "--workers", "1", "--out", out);
  await until(() => videosDone(out) >= 1);
  first.kill(signal);
  await first.ended;
  await expectRefusal(/unfinished dataset/, "audit", out);
  expect((await hvcrJson("generate", ...SMALL, "--out", out)).resumed).toBeGreaterThan(0);
  expect(fingerprint(out)).toEqual(fingerprint(reference));
});

test("a second run aimed at the same folder is refused, and the first is unharmed", async () => {
  const out = scratch();
  const first = start("generate", ...SMALL, "--workers", "1", "--out", out);
  await until(() => videosDone(out) >= 1);
  first.kill("SIGSTOP");
  await expectRefusal(/Another process is writing/, "generate", ...SMALL, "--out", out);
  first.kill("SIGCONT");
  await first.ended;
  expect(fingerprint(out)).toEqual(fingerprint(reference));
});

test("shards merge into the bytes of a single run, and only when all are there", async () => {
  const [one, two, out] = [scratch(), scratch(), scratch()];
  await Promise.all(
    [one, two].map((dir, index) => hvcrJson("generate", ...SMALL, "--shard", `${index + 1}/2`, "--out", dir)),
  );
  await expectRefusal(/Also give shard 2/, "merge", one, "--out", out);
  await hvcrJson("merge", two, one, "--out", out);
  expect(fingerprint(out)).toEqual(fingerprint(reference));
});

test("a video does not depend on what else is generated, and datasets of two seeds merge and verify", async () => {
  const [alone, other, out] = [scratch(), scratch(), scratch()];
  const one = ["--scenario", "switch", "--setting", "basic", "--count", "1", "--size", "128x72"];
  await Promise.all([
    hvcrJson("generate", ...one, "--out", alone),
    hvcrJson("generate", ...one, "--seed", "1", "--out", other),
  ]);
  expect(fingerprint(join(reference, "videos"))).toMatchObject(fingerprint(join(alone, "videos")));
  await hvcrJson("merge", alone, other, "--out", out);
  expect(await hvcrJson("verify", out)).toMatchObject({ ok: true, simulated: 2 });
});

test("output that is not for a terminal has no escape codes", async () => {
  const { stdout, stderr } = await hvcr("verify", reference);
  expect(stdout).toMatch(/passes/);
  expect(stdout + stderr).not.toContain("\u001b");
});
