import { datasetOptions, type MakeVideosOptions } from "@hvcr/pipeline";
import type { Pack } from "@hvcr/scenario-kit";
import { InputError, type Part, seeded, type World } from "@hvcr/schemas";

/** All that decides a problem or an episode. The fields mean what they do to `generate`. */
export interface Place {
  preset: string;
  /** From 0. With a level, it is the `origin.index` of the item that `generate` would write. */
  index: number;
  /** By default, successive indices take the levels in turn. */
  level?: number;
  /** Default `train`. */
  part?: Part;
  /** Default "0". */
  seed?: string;
  /** Which video of a family, 0 or 1. By default it is drawn from the other fields. */
  sibling?: number;
  look?: MakeVideosOptions["look"];
  world?: World;
}

/** What `makeVideos` needs for a place's video or family. Places that mean the same give the same. */
export type Source = Omit<MakeVideosOptions, "packs">;

export function sourceOf(place: Place, packs: readonly Pack[]): Source {
  const { preset, index, level, part = "train", seed = "0" } = place;
  if (!Number.isSafeInteger(index) || index < 0) throw new InputError("the index must be a whole number, from 0");
  const choices = { preset, part, levels: level === undefined ? undefined : [level] };
  const { look, world } = datasetOptions({ ...choices, look: place.look, world: place.world }, packs);
  return { ...choices, seed, index, look, world };
}

/** The sibling that is meant, among so many videos. */
export function siblingOf({ sibling, preset, seed = "0", index }: Place, videos: number): number {
  const all = Array.from({ length: videos }, (_, at) => at);
  if (sibling === undefined) return seeded(`sibling/${preset}/${seed}/${index}`).pick(all);
  if (!all.includes(sibling))
    throw new InputError(`the ${preset} preset has no sibling ${sibling}; use ${all.join(" or ")}`);
  return sibling;
}
