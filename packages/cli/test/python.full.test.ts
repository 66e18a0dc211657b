import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { run, scratchPaths } from "../../../test/support.js";
import { inProcess } from "./hvcr.js";

const scratch = scratchPaths();
const env = { ...process.env, HF_HOME: scratch(), HF_HUB_OFFLINE: "1", HF_DATASETS_OFFLINE: "1" };
const FORMATS = {
  hub: ["huggingface"],
  private: ["huggingface", "--withhold-answers"],
  sft: ["sft", "--allow-test", "--no-video"],
  rl: ["rl", "--allow-test", "--no-video"],
  task: ["lmms-eval"],
};

const LOAD = `import json
from datasets import get_dataset_config_names, load_dataset
def rows(splits):
    return {name: [[row["id"], row.get("answer")] for row in split.data.to_pylist()] for name, split in splits.items()}
loaded = {name: {config: rows(load_dataset(name, config)) for config in get_dataset_config_names(name)} for name in ["hub", "private", "sft", "rl"]}
print(json.dumps({**loaded, "task": rows(load_dataset("json", data_files={"test": "task/questions.jsonl"}))}))`;

test("Python's datasets loads every split of each export, and never an earlier export from its cache", async () => {
  const cwd = scratch();
  for (const [number, answer] of [
    [1, "A"],
    [2, "B"],
  ]) {
    const parts = ["train", "validation", "test"] as const;
    const questions = parts.map((part) => question(`${part}-${number}`, { part, answer: [answer] }));
    const { dir } = await smallDataset(scratch(), questions);
    rmSync(cwd, { recursive: true, force: true });
    for (const [name, options] of Object.entries(FORMATS))
      await inProcess.hvcrJson("export", dir, "--out", join(cwd, name), "--format", ...options);

    const { status, stdout, stderr } = await run(process.env.HVCR_PYTHON ?? "python3", ["-c", LOAD], { env, cwd });
    expect(status, stderr).toBe(0);
    const splits = (shown: unknown) => Object.fromEntries(parts.map((part) => [part, [[`${part}-${number}`, shown]]]));
    expect(JSON.parse(stdout)).toEqual({
      hub: { default: splits(answer) },
      private: { default: { ...splits(answer), test: [[`test-${number}`, ""]] } },
      sft: { default: splits(null) },
      rl: { default: splits(answer) },
      task: { test: parts.toSorted().map((part) => [`${part}-${number}`, answer]) },
    });
  }
});
