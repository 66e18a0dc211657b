import { drawFamily, framesFor, type Level, wiringAt } from "@hvcr/circuits";
import type { Item } from "@hvcr/dataset";
import {
  asPublished,
  type Contrast,
  type Scenario,
  ScenarioError,
  type Subject,
  siblingsOf,
  sweepPoints,
} from "@hvcr/scenario-kit";
import { SETTINGS } from "@hvcr/schemas";
import { type Job, randomOf } from "./job.js";
import { findScenario, type LoadedPack, loadPacks } from "./packs/load-packs.js";

/** Where a job's videos come from: a pack's scenario, or a wiring. */
export interface SceneSource {
  /** The name of the pack or package. */
  pack: string;
  /** What each of the job's videos shows. A circuit has other courses and questions in each draw, and the same wiring. */
  subjects(draw: number): [Subject, ...Subject[]];
  /** How many draws to try, and how many candidates of each. */
  search: { draws: number; maxAttempts?: number };
  fields: Pick<Item, "structure" | "level" | "novel" | "frames">;
}

const loaded = new Map<string, Promise<LoadedPack[]>>();

/**
 * Runs `work` on a job's source. Any error is thrown again with the pack, the scenario and the setting that it arose in.
 *
 * @param url The pack's module. Circuits have none.
 */
export async function withSceneSource<T>(
  job: Job,
  url: string | undefined,
  work: (source: SceneSource) => Promise<T>,
): Promise<T> {
  const source = url === undefined ? circuitSource(job) : await packSource(job, url);
  return work(source).catch((cause: unknown) => {
    const message = cause instanceof Error ? cause.message : cause;
    const place = `pack "${source.pack}", scenario "${source.fields.structure}", setting ${job.setting}`;
    throw new ScenarioError(`${place}: ${message}`, { cause });
  });
}

async function packSource(job: Job, url: string): Promise<SceneSource> {
  const packs = loaded.get(url) ?? loadPacks([url]);
  loaded.set(url, packs);
  const { pack, scenario } = findScenario(await packs, job.scenario, job.world);
  return {
    pack: pack.name,
    subjects: () => subjectsOf(job, scenario),
    search: { draws: 1 },
    fields: { structure: scenario.id },
  };
}

/** Families take the scenario's contrasts in turn, by index and by setting. A sweep moves on after each round. */
function subjectsOf({ preset, setting, index }: Job, scenario: Scenario): [Subject, ...Subject[]] {
  const points = sweepPoints(scenario);
  if (preset === "paper") return [{ scenario: asPublished(scenario), sweep: points[index % points.length] }];
  const { contrasts = [] } = scenario;
  const sweep = points[Math.floor(index / contrasts.length) % points.length];
  const [first, second] = siblingsOf(
    scenario,
    contrasts[(index + SETTINGS.indexOf(setting)) % contrasts.length] as Contrast,
  );
  return [
    { ...first, sweep },
    { ...second, sweep },
  ];
}

function circuitSource(job: Job): SceneSource {
  const { seed, part, index, setting } = job;
  const level = job.level as Level;
  const wiring = wiringAt({ level, index, seed: `${seed}/${part}`, withNovel: part === "test" });
  // The circuit stages its moving bystanders itself, and the kit adds those at rest.
  const bystanders = ["one-moving", "two-moving"].indexOf(setting) + 1;
  return {
    pack: "@hvcr/circuits",
    subjects: (draw) => drawFamily(wiring, bystanders, draw, randomOf(job).fork(`draw/${draw}`)),
    search: { draws: 1000, maxAttempts: 4 },
    fields: { structure: wiring.id, level, novel: wiring.novel, frames: framesFor(wiring) },
  };
}
