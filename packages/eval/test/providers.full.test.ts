import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel, readReplies, runEvaluation, scoreDataset } from "@hvcr/eval";
import { describe, expect, test, vi } from "vitest";
import { readLines, scratchPaths, until } from "../../../test/support.js";
import { expectRefusal, hvcrJson, start } from "../../cli/test/hvcr.js";
import { datasetOf, KEY, rowsOf } from "./provider-runs.js";
import { PROTOCOLS, providerServer, respond } from "./provider-server.js";

const scratch = scratchPaths();

vi.stubEnv("NO_PROXY", "*");

describe.each(Object.entries(PROTOCOLS))("%s", (provider, { keyVariable, reply, slowDown }) => {
  vi.stubEnv(keyVariable, KEY);
  const spec = `${provider}:some-model`;

  test("ends every trouble with one reply or one marked error, and then asks only what failed", async () => {
    const dataset = await datasetOf("plain", "limited", "flaky", "down", "hang", "refusal", "truncated", "bad");
    let mended = false;
    const { baseUrl, calls } = await providerServer(({ event, attempt }, response) => {
      if (mended) return respond(response, 200, reply("Answer: A END", "stop"));
      if (event === "limited" && attempt === 1) return respond(response, 429, slowDown(2).body, slowDown(2).headers);
      if ((event === "flaky" && attempt === 1) || event === "down")
        return respond(response, 503, { error: { message: "Overloaded" } });
      if (event === "bad") return respond(response, 400, { error: { message: `No such parameter for ${KEY}` } });
      if (event === "refusal") return respond(response, 200, reply("I cannot help with that.", "refusal"));
      if (event === "truncated") return respond(response, 200, reply("Let me think about", "length"));
      return event === "hang" || respond(response, 200, reply("Answer: A END", "stop"));
    });
    const delays: number[] = [];
    const options = {
      out: scratch(),
      view: { frames: 3 },
      retries: 1,
      concurrency: 8,
      timeoutSeconds: 3,
      onRetry: (_, seconds) => delays.push(seconds),
    };
    const model = await loadModel(spec, { baseUrl });
    expect(await runEvaluation(dataset, model, options)).toMatchObject({ replies: 5, errors: 3 });
    expect(rowsOf(options.out)).toMatchObject({
      plain: { reply: "Answer: A END", finishReason: "stop", inputTokens: 10, attempts: 1 },
      limited: { reply: "Answer: A END", attempts: 2 },
      flaky: { reply: "Answer: A END", attempts: 2 },
      down: { error: expect.stringContaining("503"), attempts: 2 },
      hang: { error: expect.stringContaining("no reply within") },
      refusal: { reply: expect.any(String), attempts: 1 },
      truncated: { finishReason: "length", attempts: 1 },
      bad: { error: expect.stringContaining("400"), attempts: 1 },
    });
    expect(delays).toContain(2);
    expect(await scoreDataset(dataset, [await readReplies(options.out)])).toMatchObject({
      overall: { correct: 3, total: 5 },
      unread: 1,
      refusals: 1,
      errors: 3,
    });
    expect(calls[0].headers).toContain(KEY);
    expect(calls[0].body.match(/Frame at/g)).toHaveLength(3);
    expect(calls[0].body).not.toMatch(/secret-scenario|necessary_cause|"v0/);
    for (const name of ["run.json", "replies.jsonl"])
      expect(readFileSync(join(options.out, name), "utf8")).not.toContain(KEY);

    mended = true;
    calls.length = 0;
    await runEvaluation(dataset, model, options);
    expect(calls.map(({ event }) => event).sort()).toEqual(["bad", "down", "hang"]);
    expect(readLines(join(options.out, "replies.jsonl"))).toHaveLength(8);
  });

  test("pays for no reply twice after a kill in mid-run", async () => {
    const { dir } = await datasetOf("a", "b", "c", "d");
    const { baseUrl, calls } = await providerServer(
      ({ event, attempt }, response) => (event === "c" && attempt === 1) || respond(response, 200, reply("A", "stop")),
    );
    const args = [
      "eval",
      dir,
      "--model",
      spec,
      "--base-url",
      baseUrl,
      "--concurrency",
      "1",
      "--no-video",
      "--out",
      scratch(),
    ];
    const first = start(...args);
    await until(() => calls.length === 3);
    first.kill("SIGKILL");
    await first.ended;
    expect(await hvcrJson(...args)).toMatchObject({ kept: 2, replies: 2, scores: { overall: { correct: 4 } } });
    expect(calls.map(({ event }) => event).join("")).toBe("abccd");
  });
});

test("a dry run calls nobody, and a run refuses to mix in other settings", async () => {
  const [{ dir }, out] = [await datasetOf("a", "b"), scratch()];
  const { baseUrl, calls } = await providerServer((_, response) =>
    respond(response, 200, PROTOCOLS.openai.reply("A", "stop")),
  );
  const args = ["eval", dir, "--model", "openai:m", "--base-url", baseUrl, "--out", out];
  expect(await hvcrJson(...args, "--dry-run")).toMatchObject({
    calls: 2,
    images: 32,
    prompt: expect.stringContaining("Was event a"),
  });
  expect(calls).toEqual([]);
  await hvcrJson(...args, "--frames", "2");
  await expectRefusal(/frames was 2 and is now 4/, ...args, "--frames", "4");
});
