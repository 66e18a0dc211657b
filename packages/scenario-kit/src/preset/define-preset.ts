import { SETTINGS, WORLDS } from "@hvcr/schemas";
import { checkChoice } from "../declare/check-keys.js";
import { ScenarioError } from "../declare/scenario-error.js";
import { ANY, BOOLEAN, DATA, FUNCTION, fields, ID, listOf, shapeChecker, when } from "../declare/shape-checker.js";
import type { Preset } from "./preset.js";

const WHOLE = { type: "integer", minimum: 1, errorMessage: "must be a whole number above 0" };

const checkShape = shapeChecker(
  fields<Preset>(
    {
      name: ID,
      worlds: listOf({ enum: WORLDS }),
      levels: listOf(WHOLE),
      settings: listOf({ enum: SETTINGS }),
      defaultSettings: listOf(ANY),
      takesScenarios: BOOLEAN,
      count: when(DATA, WHOLE),
      families: BOOLEAN,
      questionTypes: listOf(ANY),
      refuse: FUNCTION,
      videos: FUNCTION,
      episodes: FUNCTION,
    },
    ["name", "count", "videos"],
  ),
);

/**
 * Declares a preset, for a pack's `presets`.
 *
 * @example
 * const hits = definePreset({ name: "hits", count: 10, videos: (job) => stageVideos([{ scenario: plainHit }], job) });
 */
export function definePreset(preset: Preset): Preset {
  const { name, settings = ["basic"], defaultSettings = [] } = preset;
  const at = `preset "${name}"`;
  checkShape(at, preset);
  for (const setting of defaultSettings) checkChoice(at, "default setting", setting, settings);
  if (preset.takesScenarios && preset.levels)
    throw new ScenarioError(`${at}: it cannot both take scenarios and have levels`);
  return preset;
}
