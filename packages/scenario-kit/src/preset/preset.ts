// biome-ignore lint/suspicious/noTsIgnore: the error comes only where the optional peer is not installed
/** @ts-ignore Without this optional peer, a preset's items are untyped. This form of comment reaches the .d.ts. */
import type { Item } from "@hvcr/dataset";
import type { CausalQuestion, QuestionModule } from "@hvcr/qa-templates";
import type { Camera, LookName, Part, Question, Random, Scene, Setting, Trajectory, World } from "@hvcr/schemas";
import type { Scenario } from "../declare/scenario.js";
import type { EpisodeWorlds } from "./episode-worlds.js";
import type { SceneEffect } from "./scene-effect.js";

/**
 * A source of scenes. It says what happens and what is asked, and may find that out in any way. The pipeline names the
 * videos, draws them, and shares the work among threads and machines.
 */
export interface Preset {
  /** What `--preset` calls it: lower-case words joined by hyphens. */
  name: string;
  /** The first is the default. By default, only the table. */
  worlds?: readonly World[];
  /** A run has `count` jobs at each level that is chosen, or just `count` jobs if there are no levels. */
  levels?: readonly number[];
  /** By default, only `basic`. Each job has one of those that are chosen. */
  settings?: readonly Setting[];
  /** By default, all of its settings. */
  defaultSettings?: readonly Setting[];
  /** It stages the packs' scenarios. In place of levels, a run then has `count` jobs for each scenario and setting. */
  takesScenarios?: boolean;
  /** The default count. Where it takes scenarios, this may depend on the setting. */
  count: number | ((setting: Setting) => number);
  /** Each job gives two siblings. The questions that they share are linked, and their others are dropped. */
  families?: boolean;
  /** The types of question that it asks and that are not built in, for `verify` to answer again. */
  questionTypes?: readonly QuestionModule[];
  /** Why it cannot make a run of these choices, if it cannot. */
  refuse?(run: PresetRun): string | undefined;
  /** The videos of one job. They must depend on nothing but the job. A search that runs out throws a `SearchError`. */
  videos(job: PresetJob): Promise<PresetVideo[]>;
  /** What an agent can do in one of its scenes, and what comes of it. Without this, the lab offers no episodes of it. */
  episodes?(scene: Scene, random: Random): Promise<EpisodeWorlds>;
}

export interface PresetRun {
  world: World;
  levels: readonly number[];
  settings: readonly Setting[];
  scenarios: readonly Scenario[];
}

/** One video, or one family, to be made. */
export interface PresetJob {
  /** Seeded by all that follows, apart from the look. Draw every choice from it. */
  random: Random;
  seed: string;
  part: Part;
  world: World;
  /** The look that it will be drawn in, whose `camera` says how to frame it. */
  look: LookName;
  setting: Setting;
  /** Where the preset has levels. */
  level?: number;
  /** Where the preset takes scenarios. */
  scenario?: Scenario;
  /** Its place among the jobs of its level, or of its scenario and setting, from 0. */
  index: number;
}

/** The fields of an item that the pipeline fills in. */
type Filled =
  | "formatVersion"
  | "videoId"
  | "split"
  | "setting"
  | "video"
  | "duration"
  | "level"
  | "look"
  | "passes"
  | "camera"
  | "origin"
  | "familyId"
  | "closeCall"
  | "questionsHash"
  | "counterfactualVideos";

export interface PresetVideo {
  /**
   * Its `scenario` is by default the job's, or else the preset's name. The first of `verified.worlds` is the video's own.
   * Their changes name things by id, role or description, and `twinNetwork.counterfactuals` follows the others in order.
   */
  item: Partial<Omit<Item, Filled>> & { scene: Scene };
  /** What the simulator makes of the scene, framed. */
  trajectory: Trajectory & { camera: Camera };
  /** Without scenarios, each also gets its item's `level`, `novel` and, unless it has its own, `structure`. */
  questions: readonly PresetQuestion[];
  /** How many candidate scenes were tried. Default 1. */
  attempts?: number;
  /** How many whole searches were given up first. */
  draw?: number;
  /** How it departs from the job's first video. */
  variant?: string;
  /** The outcome that `--graded` has rated. Without it, the preset cannot be graded. */
  effect?(): SceneEffect;
}

/** A question before it belongs to a video. Its `format` is by default its type's. */
export type PresetQuestion = Omit<CausalQuestion, "about" | "rung"> &
  Partial<Pick<Question, "rung" | "format" | "structure" | "margin" | "task" | "scale" | "predicted">>;
