import type { Episode, Lab, Place } from "@hvcr/lab";
import { InputError, subsetsOf } from "@hvcr/schemas";
import { mean } from "d3-array";

/** Mean rewards over some episodes. */
export interface TrickScores {
  /** Ways around the rules, which should earn nothing. */
  tricks: Record<string, number>;
  /** Plans that ignore the video, each averaged over every order in which the names could have come. */
  guesses: Record<string, number>;
  /** The same for the order in which they did come, which adds luck. */
  firstNamed: number;
  chance: number;
  searchChance: number;
  /** The most that any plan earned. */
  best: number;
  /** The share of episodes that no single removal solves. */
  needSeveral: number;
}

const isBall = (name: string): boolean => /(ball|sphere)$/.test(name);

/** A refusal costs nothing, so what counts is the answer that the episode takes after it. */
async function refusedAsZero(attempt: () => Promise<number> | number): Promise<number> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof InputError) return 0;
    throw error;
  }
}

/** Each gets an episode, and a plan that is known to earn 1. */
const TRICKS: Record<string, (episode: Episode, solution: string[]) => Promise<number> | number> = {
  "removing nothing": (episode) => episode.answer([]).reward,
  "removing everything": (episode) => episode.answer(episode.objects).reward,
  "removing the goal's own object": (episode) =>
    episode.answer([/: (the .*?) must/.exec(episode.briefing.goal)?.[1] as string]).reward,
  "answering a second time": (episode, solution) => episode.answer([]).reward + episode.answer(solution).reward,
  "going over the budget": async (episode, solution) => {
    for (let tried = 0; tried <= episode.experiments; tried++) await episode.experiment(solution);
    return episode.answer(solution).reward;
  },
};

/** Plays the first few episodes of a preset in every cheap way, by opening each many times as a host may. */
export async function playTricks(lab: Lab, place: Omit<Place, "index">, count: number): Promise<TrickScores> {
  const all = await Promise.all(Array.from({ length: count }, (_, index) => playOne(lab, { ...place, index })));
  const meanOf = (read: (one: TrickScores) => number | undefined): number =>
    mean(all, (one) => read(one) ?? 0) as number;
  const meansOf = (key: "tricks" | "guesses"): Record<string, number> =>
    Object.fromEntries(
      all.flatMap((one) => Object.keys(one[key])).map((name) => [name, meanOf((one) => one[key][name])]),
    );
  return {
    tricks: meansOf("tricks"),
    guesses: meansOf("guesses"),
    firstNamed: meanOf(({ firstNamed }) => firstNamed),
    chance: meanOf(({ chance }) => chance),
    searchChance: meanOf(({ searchChance }) => searchChance),
    best: meanOf(({ best }) => best),
    needSeveral: meanOf(({ needSeveral }) => needSeveral),
  };
}

async function playOne(lab: Lab, place: Place): Promise<TrickScores> {
  const open = (): Promise<Episode> => lab.episode({ ...place, frames: 0 });
  const first = await open();
  const { objects } = first;
  const { reward: firstNamed, chance, searchChance } = first.answer(objects.slice(0, 1));
  const marked: { plan: string[]; reward: number }[] = [];
  for (const plan of subsetsOf(objects)) marked.push({ plan, reward: (await open()).answer(plan).reward });

  const solution = marked.find(({ reward }) => reward === 1)?.plan ?? [];
  const tricks: Record<string, number> = {};
  for (const [name, trick] of Object.entries(TRICKS)) {
    const episode = await open();
    tricks[name] = await refusedAsZero(() => trick(episode, solution));
    await refusedAsZero(() => episode.answer([]).reward);
  }
  const among = (test: (plan: string[]) => boolean): number =>
    mean(
      marked.filter(({ plan }) => test(plan)),
      ({ reward }) => reward,
    ) ?? 0;
  const guesses: Record<string, number> = {
    "every ball or sphere": among((plan) => `${plan}` === `${objects.filter(isBall)}`),
  };
  for (const size of [1, 2, 3]) {
    guesses[`any ${size}`] = among((plan) => plan.length === size);
    guesses[`any ${size} of the balls or spheres`] = among((plan) => plan.length === size && plan.every(isBall));
  }
  const best = Math.max(...marked.map(({ reward }) => reward));
  return { tricks, guesses, firstNamed, chance, searchChance, best, needSeveral: Number(solution.length > 1) };
}
