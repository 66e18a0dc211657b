import { InputError } from "@hvcr/schemas";
import type { Frame } from "../draw-clip.js";
import { searchChance } from "./chance.js";
import { type Briefing, briefingOf, episodePrompt } from "./episode-prompt.js";
import type { NamedObject, Puzzle } from "./find-puzzle.js";
import type { Plan } from "./plans.js";

export interface Experiment {
  frames: Frame[];
  experimentsLeft: number;
}

export interface EpisodeResult {
  /** From 0 to 1. */
  reward: number;
  /** Whether the plan is small enough to count, and meets the goal steadily. */
  works: boolean;
  /** The most that random plans earn on average, and so the most that an agent can expect without the video. */
  chance: number;
  /** What a random search earns on average with this episode's budget. */
  searchChance: number;
  /** What the best plan earns. */
  best: number;
  experimentsUsed: number;
}

interface Setup {
  id: string;
  frames: Frame[];
  experiments: number;
  draw(removed: Plan): Promise<Frame[]>;
  onAnswer(): void;
}

/** A video, a goal, a few experiments and one answer. A call that is refused changes nothing. */
export class Episode {
  readonly id: string;
  readonly frames: Frame[];
  /** The text that follows the frames. */
  readonly prompt: string;
  readonly briefing: Briefing;
  /** The names of the things that may be taken away. */
  readonly objects: string[];
  /** The budget. */
  readonly experiments: number;
  readonly level?: number;
  readonly novel?: boolean;
  readonly #puzzle: Puzzle;
  readonly #setup: Setup;
  #used = 0;
  #isFinished = false;

  constructor(puzzle: Puzzle, setup: Setup) {
    this.#puzzle = puzzle;
    this.#setup = setup;
    this.id = setup.id;
    this.frames = setup.frames;
    this.experiments = setup.experiments;
    this.prompt = episodePrompt(puzzle, setup.frames.length, setup.experiments);
    this.briefing = briefingOf(puzzle);
    this.objects = puzzle.objects.map(({ name }) => name);
    this.level = puzzle.clip.level;
    this.novel = puzzle.clip.novel;
  }

  /** Shows the scene without some things, from the same camera and at the same times. */
  async experiment(remove: readonly string[]): Promise<Experiment> {
    const plan = this.#planOf(remove);
    if (this.#used >= this.experiments)
      throw new InputError(`no experiments are left, of ${this.experiments}; give your answer`);
    // It is counted first, so that calls which overlap cannot pass the budget.
    const experimentsLeft = this.experiments - ++this.#used;
    try {
      return { frames: await this.#setup.draw(plan), experimentsLeft };
    } catch (error) {
      this.#used--;
      throw error;
    }
  }

  /** Marks a plan, and finishes the episode. To give up, answer with no things. */
  answer(remove: readonly string[]): EpisodeResult {
    const given = this.#planOf(remove).join();
    this.#isFinished = true;
    this.#setup.onAnswer();
    const { plans, chance } = this.#puzzle;
    const reward = plans.find(({ plan }) => plan.join() === given)?.reward ?? 0;
    return {
      reward,
      works: reward > 0,
      chance,
      searchChance: searchChance(plans, this.experiments, chance),
      best: Math.max(...plans.map((plan) => plan.reward)),
      experimentsUsed: this.#used,
    };
  }

  #planOf(names: readonly string[]): Plan {
    if (this.#isFinished) throw new InputError("this episode is finished; open a new one");
    const { objects, aims } = this.#puzzle;
    const ids = names.map((name) => {
      const isMeant = (object: NamedObject): boolean => plainName(object.name) === plainName(name);
      const [object, aim] = [objects.find(isMeant), aims.find(isMeant)];
      if (object) return object.id;
      const fault = aim
        ? `the goal is about ${aim.name}, so it must stay`
        : `${JSON.stringify(name.slice(0, 60))} cannot be taken away`;
      throw new InputError(`${fault}; choose among ${this.objects.map((each) => `"${each}"`).join(", ")}`);
    });
    return [...new Set(ids)].sort((a, b) => a - b);
  }
}

/** "Red_Ball" means "the red ball". */
function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim()
    .replace(/^the /, "")
    .replace("grey", "gray");
}
