import { describeClip } from "../clip.js";
import type { Puzzle } from "./find-puzzle.js";
import { MOST_REMOVED } from "./plans.js";

/** An episode's task in parts, for a page to lay out. */
export interface Briefing {
  goal: string;
  /** What happens when things are taken away, and what a plan earns. */
  rules: string[];
}

export function briefingOf({ aims, kinds, rules }: Puzzle): Briefing {
  const goal = aims.map(({ name, words }) => `${name} must ${words}`).join(", and ");
  const everyKind = Object.keys(kinds)
    .map((noun) => `every listed ${noun}`)
    .join(" or ");
  return {
    goal: `Take away as few things as you can, so that the scene ends differently: ${goal}.`,
    rules: [
      ...rules,
      "The scene is run again from its start. A thing that is taken away was never there, and everything else sets off as in the video.",
      "Only what happens within the length of the video counts.",
      "A plan works if it meets the goal, and not just by a hair: it must still do so when throws and pushes are a few centimetres off.",
      `The smallest plan that works earns 1, and each thing more halves that. A plan that fails earns 0, and so does one that takes away more than ${MOST_REMOVED} things, or ${everyKind}.`,
    ],
  };
}

/** The text that follows an episode's frames. */
export function episodePrompt(puzzle: Puzzle, frames: number, experiments: number): string {
  const { goal, rules } = briefingOf(puzzle);
  const trying =
    experiments > 0
      ? `You may run up to ${experiments} experiment${experiments === 1 ? "" : "s"} with the tool "experiment", which shows the scene without the things that you name. They do not lower your reward.`
      : "You may run no experiments.";
  return [
    describeClip(puzzle.clip, frames),
    `Goal: ${goal}`,
    `You may take away only these: ${puzzle.objects.map(({ name }) => name).join(", ")}.`,
    rules.join(" "),
    `${trying} Give your plan with the tool "answer", which ends the episode.`,
  ].join("\n\n");
}
