import { LEVELS, type Level } from "@hvcr/circuits";
import type { Shard } from "@hvcr/dataset";
import {
  checkPasses,
  checkSize,
  DEFAULT_LOOK,
  DEFAULT_SIZE,
  type LookName,
  lookOf,
  PASSES,
  type Size,
} from "@hvcr/renderer";
import type { RendererName } from "@hvcr/renderer/node";
import { COLORS, InputError, PARTS, type Part, SETTINGS, type Setting, WORLDS, type World } from "@hvcr/schemas";
import { type DatasetOptions, PRESETS, type Preset, type VideoOptions } from "./job.js";
import { findScenario, type LoadedPack } from "./packs/load-packs.js";

/** What a dataset is to hold. */
export interface DatasetChoices {
  /** Default `paper`. */
  preset?: Preset;
  /** Default `test`. Parts never share a scene, and only `test` has the novel circuits. */
  part?: Part;
  /** Default `table`. */
  world?: World;
  /** `mixed` draws one for each video or family. */
  look?: LookName | "mixed";
  /** Ids. By default, every scenario that the packs have for the world, apart from their extras. */
  scenarios?: readonly string[];
  /** Circuits only. By default, all five. */
  levels?: readonly number[];
  /** By default all five; for circuits, `basic` and `one-moving`. */
  settings?: readonly string[];
  /** Videos, or families, for each scenario and setting; for circuits, families at each level. By default, the preset's. */
  count?: number;
  /** False writes all but the videos. */
  video?: boolean;
  /** Default 960×540. */
  size?: Size;
  renderer?: RendererName;
  /** A native FFmpeg, in place of the embedded one. */
  ffmpeg?: string;
  /** Also renders each simulated counterfactual world. */
  counterfactualVideos?: boolean;
  /** Ground truth to store for each frame: `masks`, `boxes`, `depth`. */
  passes?: readonly string[];
  /** Adds ratings with predicted means, and a close call for each video or family that has one. Table only. */
  graded?: boolean;
  shard?: Shard;
}

const PRESET_COUNTS: Readonly<Record<Preset, (setting?: Setting) => number>> = {
  paper: (setting) => (setting === "basic" ? 20 : 5),
  contrast: () => 6,
  circuits: () => 80,
};

/** A manifest lists every file, and must stay small enough to read whole. */
const MAX_JOBS = 500_000;

/** Checks the choices and fills in their defaults. Choices that mean the same give the same options. */
export function datasetOptions(choices: DatasetChoices, packs: readonly LoadedPack[]): DatasetOptions {
  const { preset = "paper", part = "test", world = "table", look = DEFAULT_LOOK, count, shard } = choices;
  checkChoices("preset", [preset], PRESETS);
  checkChoices("part", [part], PARTS);
  checkChoices("world", [world], WORLDS);
  if (look !== "mixed" && !lookOf(look).worlds.includes(world))
    throw new InputError(`the look "${look}" cannot show the ${world}`);
  if (choices.graded && world !== "table") throw new InputError("graded questions are predicted only on the table");
  if (count !== undefined && !(Number.isInteger(count) && count > 0))
    throw new InputError("the count must be a whole number above 0");
  if (
    shard &&
    !(Number.isInteger(shard.index) && Number.isInteger(shard.count) && shard.index >= 1 && shard.index <= shard.count)
  )
    throw new InputError(`there is no shard ${shard.index}/${shard.count}; shards are counted from 1`);

  const content = preset === "circuits" ? circuitContent(choices) : packContent(choices, packs);
  const { scenarios, counts, circuits } = content;
  const each = Object.values(counts).reduce((sum, one) => sum + one, 0);
  const jobs = circuits?.settings.length ? circuits.levels.length * circuits.count : scenarios.length * each;
  if (jobs === 0)
    throw new InputError("there is nothing to generate: choose at least one scenario or level, and one setting");
  if (jobs > MAX_JOBS)
    throw new InputError(`that is ${jobs} videos or families, and one dataset holds at most ${MAX_JOBS}`);
  const graded = choices.graded ? ({ graded: true } as const) : {};
  return { preset, part, world, look, ...graded, ...content, video: videoOptions(choices), ...(shard && { shard }) };
}

type Content = Pick<DatasetOptions, "scenarios" | "counts" | "circuits">;

function packContent(choices: DatasetChoices, packs: readonly LoadedPack[]): Content {
  const { preset = "paper", world = "table", count } = choices;
  if (choices.levels) throw new InputError("only the circuits preset has levels");
  const usual = packs.flatMap((pack) => pack.scenarios.filter((scenario) => (scenario.world ?? "table") === world));
  const scenarios = [...new Set(choices.scenarios ?? usual.map(({ id }) => id))].sort();
  for (const id of scenarios) {
    const { pack, scenario } = findScenario(packs, id, world);
    if (preset === "contrast" && !scenario.contrasts?.length)
      throw new InputError(
        `pack "${pack.name}": scenario "${id}" declares no contrasts, which the contrast preset needs`,
      );
  }
  const settings = checkChoices("setting", choices.settings ?? SETTINGS, SETTINGS);
  return {
    scenarios,
    counts: Object.fromEntries(settings.map((setting) => [setting, count ?? PRESET_COUNTS[preset](setting)])),
  };
}

function circuitContent({ world, scenarios, count = PRESET_COUNTS.circuits(), ...choices }: DatasetChoices): Content {
  if (world === "room") throw new InputError("circuits are staged only on the table");
  if (scenarios)
    throw new InputError("the circuits preset draws its own scenarios, so it takes no scenario and no pack");
  const levels: Level[] = checkChoices("level", choices.levels ?? LEVELS, LEVELS);
  const settings = checkChoices("setting", choices.settings ?? ["basic", "one-moving"], SETTINGS);
  // Its movers, the target and two distractors.
  const crowded = levels.find((level) => level + 4 > COLORS.length);
  if (crowded && settings.some((setting) => setting.startsWith("two-")))
    throw new InputError(`level ${crowded} has colours left for only one distractor`);
  return { scenarios: [], counts: {}, circuits: { levels, count, settings } };
}

function videoOptions(choices: DatasetChoices): VideoOptions | null {
  const {
    size = DEFAULT_SIZE,
    renderer = "raycast",
    counterfactualVideos: counterfactuals = false,
    passes = [],
  } = choices;
  checkSize(size);
  checkPasses(passes);
  if (choices.video === false && (counterfactuals || passes.length > 0))
    throw new InputError(`${counterfactuals ? "counterfactual videos" : "passes"} need the videos themselves`);
  if (choices.video === false) return null;
  const encoder = choices.ffmpeg === undefined ? "embedded" : "native";
  return {
    size,
    renderer,
    encoder,
    counterfactuals,
    ...(passes.length > 0 && { passes: checkChoices("pass", passes, PASSES) }),
  };
}

/** Refuses an unknown choice, and gives the others once each, in the known order. */
function checkChoices<T>(what: string, chosen: readonly unknown[], known: readonly T[]): T[] {
  const unknown = chosen.find((value) => !known.includes(value as T));
  if (unknown !== undefined) throw new InputError(`there is no ${what} "${unknown}"; use ${known.join(", ")}`);
  return known.filter((value) => chosen.includes(value));
}
