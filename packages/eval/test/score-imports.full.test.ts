import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { run, scratchPaths } from "../../../test/support.js";
import { BIN } from "../../cli/test/hvcr.js";

const scratch = scratchPaths();
const { dir } = await smallDataset(scratch(), [question("v0-1", { video: null })]);

const asModule = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
const HOOK = `export const resolve = (name, context, next) =>
  /^(ai$|@ai-sdk|undici|@observablehq|linkedom|@hvcr.(physics-sim|renderer$|baselines))/.test(name)
    ? Promise.reject(new Error("tried to load " + name))
    : next(name, context);`;
const REGISTER = `import { register } from "node:module"; register(${JSON.stringify(asModule(HOOK))});`;
const node = (...args: string[]) => run(process.execPath, ["--import", asModule(REGISTER), ...args]);

test("hvcr score loads no provider's SDK, no charts and no engine", async () => {
  const file = scratch("replies.csv");
  writeFileSync(file, "id,reply\nv0-1,A\n");
  expect(await node(BIN, "score", dir, file)).toMatchObject({ status: 0, stdout: expect.stringContaining("100.00%") });
});

test("the same guard stops a program that does load an SDK", async () => {
  const script = 'import("@hvcr/eval/run").then(({ loadModel }) => loadModel("openai:m"))';
  expect((await node("-e", script)).stderr).toMatch(/tried to load (ai|undici)/);
});
