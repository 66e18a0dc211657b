import { type DescribedVideo, findPreset, loadPacksOnce, makeVideos } from "@hvcr/pipeline";
import { type EpisodeWorlds, ScenarioError } from "@hvcr/scenario-kit";
import { describeObject, type ObjectId, type Random, type SceneObject, seeded } from "@hvcr/schemas";
import { type Clip, clipOf } from "../clip.js";
import type { Source } from "../place.js";
import { chooseGoal, type Goal, misfitOf } from "./choose-goal.js";

export interface NamedObject {
  id: ObjectId;
  name: string;
}

/** An episode before anyone plays it, with every plan already simulated and marked. */
export interface Puzzle extends Pick<Goal, "kinds" | "plans" | "chance">, Pick<EpisodeWorlds, "rules"> {
  clip: Clip;
  /** Each with words such as "stay off the floor". */
  aims: (NamedObject & { words: string })[];
  /** What may be taken away, in a random order. */
  objects: NamedObject[];
}

/** The size of the smallest plan that is sought. It varies, so that it tells a guesser little. */
const WANTED_SIZES = [1, 2, 2, 3];
/** How many scenes are tried before a place is given up. */
const MOST_SCENES = 40;

/** The episode at a place: the goal that fits best among as many scenes as the preset can afford. */
export async function findPuzzle(source: Source, sibling: number, packs: readonly string[]): Promise<Puzzle> {
  const { preset } = findPreset(await loadPacksOnce(packs), source.preset as string);
  const random = seeded(JSON.stringify(["episode", source.seed, source.part, source.levels, source.index, sibling]));
  const wanted = random.pick(WANTED_SIZES);
  let best: { puzzle: Puzzle; misfit: number } | undefined;
  let scenes = 0;
  for await (const clip of clipsAt(source, sibling, packs)) {
    const own = random.fork(scenes++);
    const worlds = (await preset.episodes?.(clip.scene, own.fork("worlds"))) as EpisodeWorlds;
    const goal = chooseGoal(worlds, wanted, own.fork("goal"));
    if (goal && !(best && best.misfit <= misfitOf(goal, wanted)))
      best = { puzzle: puzzleOf(clip, worlds, goal, own.fork("order")), misfit: misfitOf(goal, wanted) };
    if (best && (best.misfit === 0 || scenes >= (worlds.scenes ?? 1))) break;
    if (scenes === MOST_SCENES) break;
  }
  if (best) return best.puzzle;
  throw new ScenarioError(`preset "${preset.name}": none of ${MOST_SCENES} scenes has a goal that a steady plan meets`);
}

/** The video at a place, its sibling, and then those at the same level, part and index of other seeds, without end. */
async function* clipsAt(source: Source, sibling: number, packs: readonly string[]): AsyncGenerator<Clip> {
  for (let round = 0; ; round++) {
    const seed = round === 0 ? source.seed : `${source.seed}/episode/${round}`;
    const videos = await makeVideos({ ...source, seed, packs });
    for (const turn of videos.keys()) yield clipOf(videos[(sibling + turn) % videos.length] as DescribedVideo);
  }
}

function puzzleOf(clip: Clip, { words, rules }: EpisodeWorlds, goal: Goal, random: Random): Puzzle {
  const { aims, kinds, plans, chance } = goal;
  const named = (id: ObjectId): NamedObject => ({
    id,
    name: describeObject(clip.scene.objects.find((object) => object.id === id) as SceneObject),
  });
  return {
    clip,
    rules,
    aims: aims.map(({ object, happens }) => ({ ...named(object), words: happens ? words.happens : words.doesNot })),
    objects: random.shuffle(Object.values(kinds).flat()).map(named),
    kinds,
    plans,
    chance,
  };
}
