import {
  defaultWorkers,
  findPreset,
  type LoadedPack,
  listPresets,
  loadPacks,
  type Runner,
  threadPool,
} from "@hvcr/pipeline";
import { InputError, type ObjectId } from "@hvcr/schemas";
import { LRUCache } from "lru-cache";
import type { Clip } from "./clip.js";
import type { Frame, View } from "./draw-clip.js";
import { Episode } from "./episodes/episode.js";
import { checkLimits, LIMITS } from "./limits.js";
import { OpenGames } from "./open-games.js";
import { type Place, siblingOf, sourceOf } from "./place.js";
import { type AskedClip, type Problem, problemOf } from "./problem.js";
import type { Task, Tasks } from "./tasks.js";

export interface LabOptions {
  /** As for `generate`. The presets that take scenarios need one, such as `@hvcr/scenarios`. */
  packs?: readonly string[];
  /** Threads; by default one for each core. They start as they are needed. */
  workers?: number;
  /** How many episodes may be open at once. Default 1,024. */
  maxOpen?: number;
}

export interface EpisodeOptions extends Place, View {
  /** How many the agent may run. Default 3. */
  experiments?: number;
}

export interface PresetSummary {
  name: string;
  levels: readonly number[];
  episodes: boolean;
}

/** How many results of each task are kept, so that asking for one again costs no search. */
const KEPT = 1024;
/** Bytes of frames that are kept, since a trainer opens each episode several times. */
const KEPT_BYTES = 32 << 20;

/**
 * Makes problems and episodes on demand, on threads.
 *
 * @example
 * const lab = await Lab.start();
 * const { frames, questions } = await lab.problem({ preset: "circuits", level: 3, seed: "a", index: 7 });
 * await lab.close();
 */
export class Lab {
  readonly maxOpen: number;
  readonly #packs: LoadedPack[];
  readonly #threads: Runner<Task, unknown>;
  readonly #open: OpenGames<Episode>;
  readonly #problems = this.#cached("askClips");
  readonly #puzzles = this.#cached("findPuzzle");
  readonly #drawings = this.#cached("drawClip", {
    maxSize: KEPT_BYTES,
    sizeCalculation: (frames) => frames.reduce((bytes, { jpeg }) => bytes + jpeg.length, 0),
  });

  static async start({
    packs = [],
    workers = defaultWorkers(),
    maxOpen = LIMITS.maxOpen.usual,
  }: LabOptions = {}): Promise<Lab> {
    checkLimits({ maxOpen });
    return new Lab(await loadPacks(packs), workers, maxOpen);
  }

  private constructor(packs: LoadedPack[], workers: number, maxOpen: number) {
    this.#packs = packs;
    this.#threads = threadPool(new URL("./tasks.js", import.meta.url), "runTask", workers);
    this.maxOpen = maxOpen;
    this.#open = new OpenGames("episode", maxOpen);
  }

  get presets(): PresetSummary[] {
    return listPresets(this.#packs).map(({ preset: { name, levels = [], episodes } }) => ({
      name,
      levels,
      episodes: episodes !== undefined,
    }));
  }

  /** Throws the `InputError` that a wrong choice among these would meet later. */
  check({ preset, maxSide, frames, experiments, ...place }: Partial<EpisodeOptions>): void {
    checkLimits({ maxSide, frames, experiments });
    if (preset !== undefined) sourceOf({ index: 0, ...place, preset }, this.#packs);
  }

  /** The video that `generate` would write at a place, with its questions. */
  async problem({ maxSide, frames, ...place }: Place & View): Promise<Problem> {
    checkLimits({ maxSide, frames });
    const videos = await this.#problems(sourceOf(place, this.#packs), this.#packUrls);
    const asked = videos[siblingOf(place, videos.length)] as AskedClip;
    return problemOf(asked, await this.#draw(asked.clip, [], { maxSide, frames }));
  }

  /** Opens an episode. The same place always gives the same one, under a new id. */
  async episode({
    maxSide,
    frames,
    experiments = LIMITS.experiments.usual,
    ...place
  }: EpisodeOptions): Promise<Episode> {
    checkLimits({ maxSide, frames, experiments });
    const source = sourceOf(place, this.#packs);
    const { preset } = findPreset(this.#packs, place.preset);
    if (!preset.episodes) {
      const others = this.presets.filter(({ episodes }) => episodes).map(({ name }) => name);
      throw new InputError(`the ${preset.name} preset has no episodes; use ${others.join(" or ")}`);
    }
    const sibling = siblingOf(place, preset.families ? 2 : 1);
    return this.#open.add(async (id) => {
      const puzzle = await this.#puzzles(source, sibling, this.#packUrls);
      const draw = (removed: readonly ObjectId[]): Promise<Frame[]> =>
        this.#draw(puzzle.clip, removed, { maxSide, frames });
      const onAnswer = (): void => this.#open.delete(id);
      return new Episode(puzzle, { id, frames: await draw([]), experiments, draw, onAnswer });
    });
  }

  /** The episode with an id, for as long as it has no answer. */
  openEpisode(id: string): Episode {
    return this.#open.get(id);
  }

  /** Ends the threads. Work that is under way fails. */
  close(): Promise<void> {
    return this.#threads.close();
  }

  get #packUrls(): string[] {
    return this.#packs.map(({ url }) => url);
  }

  async #draw(clip: Clip, removed: readonly ObjectId[], view: View): Promise<Frame[]> {
    return view.frames === 0 ? [] : this.#drawings(clip, removed, view);
  }

  /** A task that runs on a thread, once for the same arguments for as long as the cache holds its result. */
  #cached<Name extends keyof Tasks, Result extends {} = Awaited<ReturnType<Tasks[Name]>>>(
    name: Name,
    bound: { maxSize?: number; sizeCalculation?(result: NoInfer<Result>): number } = {},
  ): (...args: Parameters<Tasks[Name]>) => Promise<Result> {
    const cache = new LRUCache<string, Result, unknown[]>({
      max: KEPT,
      ...bound,
      // A caller still wants a result that has been pushed out of the cache while it was made.
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => this.#threads.run({ name, args: context }) as Promise<Result>,
    });
    return (...args) => cache.forceFetch(JSON.stringify(args), { context: args });
  }
}
