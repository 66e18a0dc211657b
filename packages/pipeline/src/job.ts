import { CIRCUIT, type Level } from "@hvcr/circuits";
import type { Shard } from "@hvcr/dataset";
import { sha256 } from "@hvcr/files";
import type { PassName, Size } from "@hvcr/renderer";
import { DEFAULT_LOOK, LOOK_NAMES, LOOKS, type LookName } from "@hvcr/renderer/looks";
import type { RendererName } from "@hvcr/renderer/node";
import { type Part, type Random, SETTINGS, type Setting, seeded, type VideoId, type World } from "@hvcr/schemas";

/** `paper` makes single videos. The other two make families of two, from a pack's scenarios or from neuron diagrams. */
export const PRESETS = ["paper", "contrast", "circuits"] as const;
export type Preset = (typeof PRESETS)[number];

/** What all the jobs of a run share. Format 1 had only the preset. */
type RunFields = {
  preset: Preset;
  part?: Part;
  world?: World;
  look?: LookName | "mixed";
  /** Adds ratings to each video, and a close call to each job that has one. The other videos and questions stay the same. */
  graded?: true;
};

/** One video, or one family. Nothing else decides its scene, its questions or its ids. */
export interface Job extends RunFields {
  seed: string;
  scenario: string;
  setting: Setting;
  /** Circuits only. */
  level?: Level;
  index: number;
}

/** How videos are drawn and encoded. */
export interface VideoOptions {
  size: Size;
  renderer: RendererName;
  encoder: "embedded" | "native";
  counterfactuals: boolean;
  passes?: PassName[];
}

/** The `options` of a generated dataset's manifest. */
export type DatasetOptions = RunFields & {
  scenarios: string[];
  /** Jobs for each scenario, by setting. */
  counts: Partial<Record<Setting, number>>;
  /** In place of those two: families at each level, each in one of the settings. */
  circuits?: { levels: Level[]; count: number; settings: Setting[] };
  /** Null when there are no videos. */
  video: VideoOptions | null;
  shard?: Shard;
};

export interface Progress {
  done: number;
  total: number;
}

/** A run's jobs. Shards take them in turn, and scenarios and levels vary slowest, so each shard gets a like share of each. */
export function* listJobs(seed: string, options: DatasetOptions): Generator<Job> {
  const { shard } = options;
  let place = 0;
  for (const job of allJobs(seed, options)) if (!shard || place++ % shard.count === shard.index - 1) yield job;
}

function* allJobs(
  seed: string,
  { preset, part, world, look, graded, scenarios, counts, circuits }: DatasetOptions,
): Generator<Job> {
  const shared = { preset, part, world, look, seed, ...(graded && { graded }) };
  for (const scenario of scenarios) {
    for (const setting of SETTINGS) {
      for (let index = 0; index < (counts[setting] ?? 0); index++) yield { ...shared, scenario, setting, index };
    }
  }
  if (!circuits) return;
  for (const level of circuits.levels) {
    for (let index = 0; index < circuits.count; index++) {
      const setting = seeded(`${seed}/${part}/${level}/${index}`).pick(circuits.settings);
      yield { ...shared, scenario: CIRCUIT, setting, level, index };
    }
  }
}

/** The part is in it, so that no seed or count gives two parts the same scene. */
function identityOf({ preset, seed, scenario, setting, index, part, world, level }: Job): unknown[] {
  return [preset, seed, scenario, setting, index, ...(part ? [part, world, level] : [])];
}

export function randomOf(job: Job): Random {
  return seeded(sha256(JSON.stringify(identityOf(job))));
}

/** A hash, so that a name tells a model nothing. Sixty-four bits keep a million videos apart. */
export function opaqueId(job: Job, label: string | number): string {
  return sha256(JSON.stringify([...identityOf(job), ...(job.look ? [lookOfJob(job)] : []), label])).slice(0, 16);
}

/** The videos whose scenes pass acceptance: one, or the two siblings of a family. */
export function acceptedIdsOf(job: Job): VideoId[] {
  return (job.preset === "paper" ? [0] : [0, 1]).map((sibling) => opaqueId(job, sibling));
}

/** The id of a graded job's close call. Only the search shows whether the job has one. */
export function closeCallIdOf(job: Job): VideoId {
  return opaqueId(job, "close-call");
}

/** Every video that a job may give, in the order in which it gives them. */
export function videoIdsOf(job: Job): VideoId[] {
  return [...acceptedIdsOf(job), ...(job.graded ? [closeCallIdOf(job)] : [])];
}

/** `mixed` draws one look for each video or family, among those that can show its world. */
export function lookOfJob(job: Job): LookName {
  const { look = DEFAULT_LOOK, world = "table" } = job;
  if (look !== "mixed") return look;
  return randomOf(job)
    .fork("look")
    .pick(LOOK_NAMES.filter((name) => LOOKS[name].worlds.includes(world)));
}
