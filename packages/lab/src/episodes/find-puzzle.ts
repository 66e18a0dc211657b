import { type DescribedVideo, findPreset, loadPacksOnce, makeVideos } from "@hvcr/pipeline";
import { type EpisodeWorlds, ScenarioError } from "@hvcr/scenario-kit";
import { describeObject, type ObjectId, type Random, type SceneObject, seeded } from "@hvcr/schemas";
import { type Clip, clipOf } from "../clip.js";
import type { Source } from "../place.js";
import { chooseGoal, type Goal } from "./choose-goal.js";

export interface NamedObject {
  id: ObjectId;
  name: string;
}

/** An episode before anyone plays it, with every plan already simulated and marked. */
export interface Puzzle extends Pick<Goal, "plans" | "chance">, Pick<EpisodeWorlds, "rules"> {
  clip: Clip;
  /** Each with words such as "stay off the floor". */
  aims: (NamedObject & { words: string })[];
  /** What may be taken away, in a random order. */
  objects: NamedObject[];
}

/** How many videos or families are tried before a place is given up. */
const TRIES = 40;

/** The episode at a place. A scene that has no good goal gives way to its sibling, and then to those of other seeds. */
export async function findPuzzle(source: Source, sibling: number, packs: readonly string[]): Promise<Puzzle> {
  const { preset } = findPreset(await loadPacksOnce(packs), source.preset as string);
  for (let tried = 0; tried < TRIES; tried++) {
    const seed = tried === 0 ? source.seed : `${source.seed}/episode/${tried}`;
    const videos = await makeVideos({ ...source, seed, packs });
    for (const turn of videos.keys()) {
      const clip = clipOf(videos[(sibling + turn) % videos.length] as DescribedVideo);
      const random = seeded(JSON.stringify(["episode", seed, source.part, source.index, sibling, turn]));
      const worlds = (await preset.episodes?.(clip.scene, random.fork("worlds"))) as EpisodeWorlds;
      const goal = chooseGoal(worlds, random.fork("goal"));
      if (goal) return puzzleOf(clip, worlds, goal, random.fork("order"));
    }
  }
  throw new ScenarioError(`preset "${preset.name}": none of ${TRIES} scenes has a goal that a steady plan meets`);
}

function puzzleOf(
  clip: Clip,
  { words, rules }: EpisodeWorlds,
  { aims, kinds, plans, chance }: Goal,
  random: Random,
): Puzzle {
  const named = (id: ObjectId): NamedObject => ({
    id,
    name: describeObject(clip.scene.objects.find((object) => object.id === id) as SceneObject),
  });
  return {
    clip,
    rules,
    aims: aims.map(({ object, happens }) => ({ ...named(object), words: happens ? words.happens : words.doesNot })),
    objects: random.shuffle(kinds.flat()).map(named),
    plans,
    chance,
  };
}
