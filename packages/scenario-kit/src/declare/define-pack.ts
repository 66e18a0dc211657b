import { WORLDS } from "@hvcr/schemas";
import manifest from "../../package.json" with { type: "json" };
import { definePreset } from "../preset/define-preset.js";
import type { Preset } from "../preset/preset.js";
import { repeated } from "./check-keys.js";
import type { Scenario } from "./scenario.js";
import { ScenarioError } from "./scenario-error.js";
import { ANY, fields, listOf, shapeChecker, TEXT } from "./shape-checker.js";

/** Scenarios and presets that ship together. A pack's module exports one as its default. */
export interface Pack {
  /** Recorded in datasets. Usually the npm package's name. */
  name: string;
  scenarios: readonly Scenario[];
  /** Scenarios that are generated only when they are asked for by name. */
  extras?: readonly Scenario[];
  presets?: readonly Preset[];
  /** The version of the kit that defined it. */
  kitVersion: string;
}

export const KIT_VERSION: string = manifest.version;

const PARTS = listOf({ type: "object" });
const checkShape = shapeChecker(
  fields<Pack>({ name: TEXT, scenarios: PARTS, extras: PARTS, presets: PARTS, kitVersion: ANY }),
);

/**
 * Declares a pack, to be its module's default export.
 *
 * @example
 * export default definePack({ name: "hvcr-billiards", scenarios: [breakShot] });
 */
export function definePack(pack: Pick<Pack, "name"> & Partial<Omit<Pack, "kitVersion">>): Pack {
  const { name, scenarios = [], extras = [], presets = [] } = pack;
  if (!name) throw new ScenarioError("a pack needs a name");
  checkShape(`pack "${name}"`, pack);
  if (scenarios.length + presets.length === 0)
    throw new ScenarioError(`pack "${name}" has no scenarios and no presets`);
  const preset = repeated(presets.map((each) => definePreset(each).name));
  if (preset) throw new ScenarioError(`pack "${name}" has two presets named "${preset}"`);
  for (const world of WORLDS) {
    const twice = repeated(
      [...scenarios, ...extras].flatMap((each) => ((each.world ?? "table") === world ? each.id : [])),
    );
    if (twice) throw new ScenarioError(`pack "${name}" has two scenarios with the id "${twice}" in the ${world} world`);
  }
  return { name, scenarios, extras, presets, kitVersion: KIT_VERSION };
}
