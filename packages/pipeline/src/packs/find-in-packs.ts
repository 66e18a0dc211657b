import { type Pack, type Preset, type Scenario, ScenarioError } from "@hvcr/scenario-kit";
import { InputError, type World } from "@hvcr/schemas";
import type { Job } from "../job.js";
import { BUILT_IN } from "./built-in.js";

/** The built-in presets, and then these packs'. */
export function listPresets(packs: readonly Pack[]): { pack: Pack; preset: Preset }[] {
  return [...BUILT_IN, ...packs].flatMap((pack) => (pack.presets ?? []).map((preset) => ({ pack, preset })));
}

/** A built-in preset, or one of these packs'. */
export function findPreset(packs: readonly Pack[], name: string): { pack: Pack; preset: Preset } {
  const all = listPresets(packs);
  const found = all.find(({ preset }) => preset.name === name);
  if (found) return found;
  const known = all.map(({ preset }) => preset.name).join(", ");
  throw new InputError(`there is no preset "${name}"; use ${known}, or give the pack that has it`);
}

export function findScenario(packs: readonly Pack[], id: string, world: World): { pack: Pack; scenario: Scenario } {
  const all = packs.flatMap((pack) => scenariosOf(pack, world).map((scenario) => ({ pack, scenario })));
  const found = all.find(({ scenario }) => scenario.id === id);
  if (found) return found;
  const known = all.map(({ scenario }) => scenario.id);
  throw new ScenarioError(`there is no scenario "${id}" for the ${world}; its scenarios are ${known.join(", ")}`);
}

/** With its extras, and by default in every world. */
export function scenariosOf({ scenarios, extras = [] }: Pack, world?: World): Scenario[] {
  return [...scenarios, ...extras].filter((scenario) => !world || (scenario.world ?? "table") === world);
}

/** Those of the packs whose code a job runs. */
export function packsOf<T extends Pack>(
  packs: readonly T[],
  { preset, scenario, world = "table" }: Pick<Job, "preset" | "scenario" | "world">,
): T[] {
  const used = [findPreset(packs, preset).pack, scenario && findScenario(packs, scenario, world).pack];
  return packs.filter((pack) => used.includes(pack));
}
