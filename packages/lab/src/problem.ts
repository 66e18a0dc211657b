import { buildPrompt } from "@hvcr/eval/run";
import { type RewardOptions, rewardOf } from "@hvcr/eval/score";
import type { Question } from "@hvcr/schemas";
import { type Clip, describeClip } from "./clip.js";
import type { Frame } from "./draw-clip.js";

/** One video, and the questions about it. */
export interface Problem extends Pick<Clip, "level" | "novel"> {
  frames: Frame[];
  questions: ProblemQuestion[];
}

export interface ProblemQuestion extends Pick<Question, "type" | "format"> {
  /** The text that `hvcr eval` would send after the frames. */
  prompt: string;
  /** From 0 to 1, as `rewardOf` gives it. */
  reward(reply: string, options?: RewardOptions): number;
}

/** A problem before it is drawn. */
export interface AskedClip {
  clip: Clip;
  questions: readonly Question[];
}

export function problemOf({ clip, questions }: AskedClip, frames: Frame[]): Problem {
  return {
    frames,
    level: clip.level,
    novel: clip.novel,
    questions: questions.map((question) => ({
      prompt: buildPrompt(question, describeClip(clip, frames.length)),
      type: question.type,
      format: question.format,
      reward: (reply, options) => rewardOf(question, reply, options),
    })),
  };
}
