import { existsSync } from "node:fs";
import type { Dataset, Item } from "@hvcr/dataset";
import { breakdownsOf } from "@hvcr/eval/score";
import type { Question, VideoId } from "@hvcr/schemas";
import { group } from "d3-array";
import { type Card, type Choices, FACETS, type Facet, type Filters } from "./api.js";
import { type Decisions, standingOf } from "./decisions.js";

interface Entry extends Partial<Record<Facet, string> & Pick<Question, "familyId" | "video">> {
  videoId: VideoId;
  siblings: VideoId[];
}

/** Finds videos by what they show. Its index takes a pass over the questions, so it is made only when it is needed. */
export class Catalogue {
  #entries?: Promise<Map<VideoId, Entry>>;

  constructor(private readonly dataset: Dataset) {}

  async facets(): Promise<Choices["facets"]> {
    const entries = [...(await this.#index()).values()];
    const distinct = (facet: Facet): string[] => [...new Set(entries.flatMap((entry) => entry[facet] ?? []))].sort();
    return Object.fromEntries(FACETS.map((facet) => [facet, distinct(facet)])) as Choices["facets"];
  }

  async card({ videoId, scenario, setting, familyId, origin, video, level, novel }: Item): Promise<Card> {
    const siblings = (familyId && (await this.#index()).get(videoId)?.siblings) || [];
    return {
      videoId,
      scenario,
      setting,
      level,
      novel,
      variant: origin?.variant,
      hasVideo: this.#exists(video),
      siblings,
    };
  }

  /** Siblings stand side by side. Those in `held` keep their places after a decision has taken them out of the filter. */
  async find(filters: Filters, decisions: Decisions, held: readonly VideoId[]): Promise<readonly VideoId[]> {
    const { footage, verdict } = filters;
    const search = filters.search?.trim().toLowerCase();
    const facets = FACETS.filter((facet) => filters[facet]);
    if (!search && !footage && !verdict && facets.length === 0 && !(await this.#startsWithFamily()))
      return this.dataset.videoIds;

    const isDecided = (entry: Entry): boolean =>
      verdict === "noted" ? Boolean(decisions[entry.videoId]?.note) : standingOf(entry, decisions) === verdict;
    const passes = (entry: Entry): boolean =>
      facets.every((facet) => entry[facet] === filters[facet]) &&
      (!search || isNamedBy(entry, search)) &&
      (!footage || this.#exists(entry.video) === (footage === "with-video")) &&
      (!verdict || held.includes(entry.videoId) || isDecided(entry));
    return [...(await this.#index()).values()].filter(passes).map(({ videoId }) => videoId);
  }

  #exists(video?: string | null): boolean {
    return typeof video === "string" && existsSync(this.dataset.resolve(video));
  }

  async #startsWithFamily(): Promise<boolean> {
    const [first] = this.dataset.videoIds;
    return first !== undefined && (await this.dataset.item(first)).familyId !== undefined;
  }

  #index(): Promise<Map<VideoId, Entry>> {
    this.#entries ??= (async () => {
      const firsts = new Map<VideoId, Question | undefined>();
      for await (const { videoId, questions } of this.dataset.streamVideos()) firsts.set(videoId, questions[0]);
      const breakdowns = Object.values(breakdownsOf([...firsts.values()].flatMap((first) => first ?? [])));
      const entries = [...firsts].map(([videoId, first]): Entry => {
        const { split, scenario, setting, familyId, video } = first ?? {};
        const groups = Object.fromEntries(breakdowns.map(({ key, groupOf }) => [key, first && groupOf(first)]));
        return { videoId, split, scenario, setting, familyId, video, ...groups, siblings: [] };
      });
      const families = [...group(entries, ({ familyId, videoId }) => familyId ?? videoId).values()];
      for (const family of families) {
        for (const entry of family) entry.siblings = family.flatMap((other) => (other === entry ? [] : other.videoId));
      }
      return new Map(families.flat().map((entry) => [entry.videoId, entry]));
    })();
    return this.#entries;
  }
}

/** A question's id is its video's, a hyphen and a number. */
function isNamedBy({ videoId, familyId = "" }: Entry, search: string): boolean {
  const id = videoId.toLowerCase();
  return id.includes(search) || familyId.toLowerCase().includes(search) || search.startsWith(`${id}-`);
}
