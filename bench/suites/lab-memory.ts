import { Lab } from "@hvcr/lab";
import { mean } from "d3-array";
import { report, type Suite } from "../measure.js";

const [PROBLEMS, STRETCH] = [5000, 1000];

/** The cheapest scenes, with two small frames each. The caches fill in the first thousand. */
export const suite: Suite = async () => {
  const lab = await Lab.start({ packs: ["@hvcr/scenarios"], workers: 1 });
  const megabytes: number[] = [];
  for (let index = 0; index < PROBLEMS; index++) {
    const { questions } = await lab.problem({ preset: "paper", index, frames: 2, maxSide: 256 });
    questions[0]?.reward("Answer: A END");
    megabytes.push(process.memoryUsage.rss() / 2 ** 20);
  }
  await lab.close();
  const from = (start: number): number => mean(megabytes.slice(start, start + STRETCH)) as number;
  for (let start = 0; start < PROBLEMS; start += STRETCH)
    report(`Mean memory over problems ${start + 1} to ${start + STRETCH}`, from(start), "MB");
  report("The fifth thousand against the second", from(4 * STRETCH) / from(STRETCH), "×", { atMost: 1.05 });
};
