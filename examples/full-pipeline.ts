// From nothing to a score: generate a stack, ask a model its questions, and mark the replies.
// Run it with: npm run example
import { mkdir, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { loadModel, readReplies, runEvaluation, scoreDataset } from "@hvcr/eval";
import { generate } from "@hvcr/pipeline";
import { isSetQuestion, optionIndex } from "@hvcr/schemas";

await mkdir("out", { recursive: true });
const out = await mkdtemp(join("out", "example-"));

// 1. Search for a scene whose answers hold under a viewer's uncertainty, and draw it.
console.log("Looking for a stack…");
const { dataset } = await generate(join(out, "stacks"), { preset: "stacks", levels: [1], count: 1, seed: "example" });

// 2. Each answer comes from simulating the scene without the things that the question takes away.
for (const { question, options, answer } of (await dataset.questions()).filter(isSetQuestion))
  console.log(`\n${question}\n  ${answer.map((letter) => options[optionIndex(letter)]).join(" ")}`);

// 3. Ask every question. This baseline guesses; a real model has a name such as "openai:gpt-4o".
const run = join(out, "run");
await runEvaluation(dataset, await loadModel("baseline:random"), { out: run });

// 4. Mark the replies. `formatScores` would print every table.
const { sets, overall } = await scoreDataset(dataset, [await readReplies(run)]);
console.log(
  `\nGuessing gets ${sets?.correct} of ${sets?.total} set questions, and ${overall.correct} of ${overall.total} in all.`,
);
console.log(`To watch the video: npx hvcr studio ${dataset.dir} --run ${run}`);
