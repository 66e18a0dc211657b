import { join } from "node:path";
import { Lab } from "@hvcr/lab";
import { type Cost, commandCost, cost, report, type Suite } from "../measure.js";

/** Problems that bring a thread up to speed, and problems that are timed. */
const [WARM_UP, TIMED] = [30, 60];

/** What a second worker gives, and what it costs to start. The rates need an idle machine. */
export const suite: Suite = async (dir) => {
  // In the order 1, 2, 2, 1, a steady drift in the machine's pace touches both means alike.
  const runs: Cost[] = [];
  for (const workers of [1, 2, 2, 1]) runs.push(await warmProblems(workers));
  const [a, b, c, d] = runs as [Cost, Cost, Cost, Cost];
  report("The lab, warm: level 3 circuits a second on one worker", (2000 * TIMED) / (a.wall + d.wall), "");
  report("  two workers' rate against one's", (a.wall + d.wall) / (b.wall + c.wall), "×", { atLeast: 1.8 });
  report("  cores kept busy by one worker", (a.cpu + d.cpu) / (a.wall + d.wall), "");
  report("  cores kept busy by two", (b.cpu + c.cpu) / (b.wall + c.wall), "");

  const lab = await Lab.start({ workers: 1 });
  const first = await cost(() => problems(lab, "first", 1));
  const cold = await cost(() => problems(lab, "timed", TIMED));
  await lab.close();
  const warm = (a.cpu + d.cpu) / 2;
  report("A new thread's first problem, CPU beyond a warm one's", first.cpu - warm / TIMED, "ms");
  report(`  and its next ${TIMED}, while its code is optimised`, cold.cpu - warm, "ms");

  const generate = (workers: number): Promise<Cost> =>
    commandCost(
      "generate",
      ...`--preset circuits --level 3 --count 30 --workers ${workers}`.split(" "),
      "--out",
      join(dir, `${workers}`),
    );
  const [one, two] = [await generate(1), await generate(2)];
  report("generate, 60 videos: two workers' rate against one's", one.wall / two.wall, "×");
  report("  CPU that the second worker adds", two.cpu - one.cpu, "ms");
  report("  cores kept busy by one worker", one.cpu / one.wall, "");
  report("  cores kept busy by two", two.cpu / two.wall, "");
};

function problems(lab: Lab, seed: string, count: number): Promise<unknown> {
  return Promise.all(
    Array.from({ length: count }, (_, index) => lab.problem({ preset: "circuits", level: 3, seed, index })),
  );
}

async function warmProblems(workers: number): Promise<Cost> {
  const lab = await Lab.start({ workers });
  await problems(lab, "warm-up", WARM_UP * workers);
  return cost(() => problems(lab, "timed", TIMED)).finally(() => lab.close());
}
