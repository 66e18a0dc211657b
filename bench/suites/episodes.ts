import { Lab } from "@hvcr/lab";
import { playTricks } from "../cheap-tricks.js";
import { cost, report, type Suite } from "../measure.js";

/** For each level. A stack's episode costs about ten times a circuit's. */
const COUNTS = { circuits: 20, stacks: 4 };

/** What episodes cost to find, and what they pay to an agent that does not look. The levels take turns. */
export const suite: Suite = async () => {
  const lab = await Lab.start();
  for (const [preset, each] of Object.entries(COUNTS)) {
    const count = each * (lab.presets.find(({ name }) => name === preset)?.levels.length ?? 1);
    const playing = playTricks(lab, { preset, seed: "bench" }, count);
    const { cpu } = await cost(() => playing);
    const { tricks, guesses, firstNamed, chance, searchChance, best, needSeveral } = await playing;
    report(`${preset}: CPU to find one of ${count} episodes`, cpu / count / 1000, "s");
    report("  those that need two or three removals", 100 * needSeveral, "%");
    report("  the best plan", best, "", { atLeast: 1 });
    report("  a random search with three experiments", searchChance, "");
    report("  chance", chance, "");
    const target = { atMost: Number(chance.toFixed(3)) };
    for (const [name, reward] of Object.entries({ ...tricks, "removing the first-named thing": firstNamed }))
      report(`  ${name}`, reward, "", target);
    for (const [name, reward] of Object.entries(guesses)) report(`  removing ${name}`, reward, "", target);
  }
  await lab.close();
};
