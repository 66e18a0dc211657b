import { FAMILIES_FOR_A_CUE, type Siblings, siblingCue } from "@hvcr/baselines";
import { findScenes, type Scenario, SearchError, seeded, siblingsOf } from "@hvcr/scenario-kit";
import { percent } from "./output/text.js";

/** A sentence for each contrast whose siblings one speed, distance or angle tells apart. */
export async function findLeaks(scenario: Scenario, seed = "check"): Promise<string[]> {
  const leaks: string[] = [];
  for (const contrast of scenario.contrasts ?? []) {
    const families: Siblings[] = [];
    for (let place = 0; place < FAMILIES_FOR_A_CUE; place++) {
      const search = { random: seeded(`${seed}/leaks/${place}`), setting: "basic" } as const;
      // How hard families are to find is reported by the check itself.
      const found = await findScenes(siblingsOf(scenario, contrast), search).catch((error: unknown) => {
        if (!(error instanceof SearchError)) throw error;
      });
      const [standard, variant] = found?.scenes ?? [];
      if (!standard || !variant) break;
      const cast = Object.entries(standard.roles).map(([role, id]) => ({ role, id }));
      families.push({ trajectories: [standard.trajectory, variant.trajectory], cast });
    }
    const cue = siblingCue(families);
    if (!cue) continue;
    leaks.push(
      `${scenario.id}/${contrast.id}: ${cue.quantity} alone gives ${percent(cue.accuracy, 0)} of pairs, in ${cue.families} families. Draw it from ranges that overlap between the siblings.`,
    );
  }
  return leaks;
}
