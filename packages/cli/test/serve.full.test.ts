import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, scratchPaths } from "../../../test/support.js";
import { BIN, expectRefusal, start } from "./hvcr.js";

const scratch = scratchPaths();
const PACK = join(ROOT, "packages/lab/test/lanes-pack.ts");

async function connect(...options: string[]) {
  const client = new Client({ name: "test", version: "1" });
  const args = [BIN, "serve", "--workers", "1", ...options];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const send = (name: string, args = {}): Promise<any> =>
    client.callTool({ name, arguments: args }, { timeout: 300_000 });
  return {
    tools: (await client.listTools()).tools.map(({ name }) => name).sort(),
    send,
    call: async (name: string, args = {}) => (await send(name, args)).structuredContent,
    async refusal(name: string, args = {}): Promise<string> {
      const { isError, content } = await send(name, args);
      expect(isError).toBe(true);
      return content[0].text;
    },
  };
}

test("an agent gets one try at each scene, and learns nothing of where it came from", async () => {
  const log = scratch();
  const options = ["--seed", "top-secret", "--frames", "2", "--max-side", "128", "--log", log, "--pack", PACK];
  const { tools, send, call, refusal } = await connect(...options);
  expect(tools).toEqual(["answer", "answer_problem", "experiment", "open_episode", "open_problem", "presets"]);
  const choice = { preset: "circuits", level: 1 };
  for (const more of [{ index: 0 }, { seed: "a" }, { experiments: 20 }])
    expect(await refusal("open_episode", { ...choice, ...more })).toContain("Unrecognized key");

  const opened = await send("open_episode", choice);
  expect(opened.content.map(({ type }) => type)).toEqual(["text", "image", "text", "image", "text"]);
  expect(Object.keys(opened.structuredContent).sort()).toEqual([
    "episode",
    "experiments",
    "level",
    "objects",
    "prompt",
    "times",
  ]);
  const plan = { episode: opened.structuredContent.episode, remove: opened.structuredContent.objects };
  const tried = await send("experiment", plan);
  expect(tried.structuredContent).toEqual({ experiments_left: 2, times: opened.structuredContent.times });
  expect(await call("answer", plan)).toMatchObject({ reward: 0, best: 1, experiments_used: 1 });
  expect(await refusal("answer", plan)).toContain("finished");
  const again = await send("open_episode", choice);
  expect(again.content[1]).not.toEqual(opened.content[1]);

  const posed = await send("open_problem", choice);
  const { problem, questions } = posed.structuredContent;
  expect(Object.keys(questions[0])).toEqual(["prompt", "type", "format"]);
  expect(await refusal("answer_problem", { problem, replies: ["Answer: A END"] })).toContain("one for each question");
  const replies = questions.map(() => "Answer: A END");
  expect(new Set((await call("answer_problem", { problem, replies })).rewards)).toEqual(new Set([0, 1]));
  expect(await refusal("answer_problem", { problem, replies })).toContain("finished");

  expect(await refusal("open_problem", { preset: "broken" })).not.toContain("red is the cause");
  expect(JSON.stringify([opened, tried, again, posed])).not.toContain("top-secret");
  const records = readFileSync(log, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records.slice(0, 2)).toMatchObject([
    { seed: "top-secret", index: 0 },
    { episode: plan.episode, reward: 0 },
  ]);
});

test("a host opens any place again, and has a problem marked that this server never showed", async () => {
  const { tools, call, refusal } = await connect("--host", "--max-open", "2");
  expect(tools).toEqual(["answer", "experiment", "open_episode", "presets", "problem", "reward"]);
  const place = { preset: "circuits", level: 1, seed: "a", index: 7 };
  const mark = (letter: string) => call("reward", { ...place, question: 0, reply: `Answer: ${letter} END` });
  expect((await mark("A")).reward + (await mark("B")).reward).toBe(1);
  expect(await refusal("reward", { ...place, question: 99, reply: "" })).toContain("questions 0 to");

  const [first, second] = await Promise.all([1, 2].map(() => call("open_episode", { ...place, frames: 0 })));
  expect(second).toEqual({ ...first, episode: expect.not.stringMatching(first.episode) });
  expect(await refusal("open_episode", place)).toContain("limit of 2");
  expect(await refusal("open_episode", { preset: "paper", index: 0 })).toContain("use circuits or stacks");
});

test("it refuses a wrong choice as it starts, and ends with its input even in the middle of a search", async () => {
  await expectRefusal(/there is no level "9"/, "serve", "--preset", "stacks", "--level", "9");
  const server = start("serve", "--preset", "stacks", "--level", "3");
  const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  send({ id: 1, method: "initialize", params });
  await once(server.stdout, "data");
  send({ id: 2, method: "tools/call", params: { name: "open_episode", arguments: {} } });
  send({ id: 3, method: "ping" });
  await once(server.stdout, "data");
  server.stdin.end();
  expect(await server.ended).toEqual([0, null]);
  expect(server.output()).not.toContain("Goal");
});
