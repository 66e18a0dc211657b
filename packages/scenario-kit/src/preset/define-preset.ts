import { SETTINGS, WORLDS } from "@hvcr/schemas";
import { checkChoice, checkKeys, type Keys } from "../declare/check-keys.js";
import { ID } from "../declare/define-scenario.js";
import { ScenarioError } from "../declare/scenario-error.js";
import type { Preset } from "./preset.js";

const KEYS: Keys<Preset> = {
  name: true,
  worlds: true,
  levels: true,
  settings: true,
  defaultSettings: true,
  takesScenarios: true,
  count: true,
  families: true,
  questionTypes: true,
  refuse: true,
  videos: true,
  episodes: true,
};

/**
 * Declares a preset, for a pack's `presets`.
 *
 * @example
 * const hits = definePreset({ name: "hits", count: 10, videos: (job) => stageVideos([{ scenario: plainHit }], job) });
 */
export function definePreset(preset: Preset): Preset {
  const { name, worlds = [], levels = [], settings = ["basic"], defaultSettings = [] } = preset;
  const at = `preset "${name}"`;
  checkKeys(at, preset, KEYS);
  for (const world of worlds) checkChoice(at, "world", world, WORLDS);
  for (const setting of settings) checkChoice(at, "setting", setting, SETTINGS);
  for (const setting of defaultSettings) checkChoice(at, "default setting", setting, settings);
  const isWhole = (value: unknown): boolean => Number.isInteger(value) && (value as number) > 0;
  const rules: [isKept: boolean, rule: string][] = [
    [typeof name === "string" && ID.test(name), "its name must be lower-case words joined by hyphens"],
    [typeof preset.videos === "function", 'it needs a function "videos"'],
    [typeof preset.count === "function" || isWhole(preset.count), 'its "count" must be a whole number above 0'],
    [levels.every(isWhole), "its levels must be whole numbers above 0"],
    [!(preset.takesScenarios && preset.levels), "it cannot both take scenarios and have levels"],
  ];
  const broken = rules.find(([isKept]) => !isKept);
  if (broken) throw new ScenarioError(`${at}: ${broken[1]}`);
  return preset;
}
