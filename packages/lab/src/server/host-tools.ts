import { LOOK_NAMES } from "@hvcr/renderer/looks";
import { InputError, PARTS, WORLDS } from "@hvcr/schemas";
import { z } from "zod";
import type { Lab } from "../lab.js";
import { LIMITS } from "../limits.js";
import { episodeReply, problemReply, reply } from "./replies.js";
import { type Tools, tool } from "./tool.js";

const within = ({ min, max }: { min: number; max: number }): z.ZodOptional<z.ZodInt> =>
  z.int().min(min).max(max).optional();

const PLACE = {
  preset: z.string(),
  index: z.int().min(0),
  level: z.int().optional().describe("By default, successive indices take the levels in turn"),
  part: z.enum(PARTS).optional().describe("Default train"),
  seed: z.string().optional().describe('Default "0"'),
  sibling: z.int().optional().describe("Which video of a family, 0 or 1. By default it is drawn from the place"),
  look: z.enum([...LOOK_NAMES, "mixed"]).optional(),
  world: z.enum(WORLDS).optional(),
};

const VIEW = {
  max_side: within(LIMITS.maxSide).describe(`A frame's width in pixels. Default ${LIMITS.maxSide.usual}`),
  frames: within(LIMITS.frames).describe("By default, as many as the video needs"),
};

/** For a program that trains or tests a model. It may open any place, and have it marked, as often as it likes. */
export function hostTools(lab: Lab): Tools {
  return {
    problem: tool(
      "Gives the frames and the questions of the video at a place.",
      { ...PLACE, ...VIEW },
      async ({ max_side, ...rest }) => {
        const problem = await lab.problem({ ...rest, maxSide: max_side });
        return problemReply(problem, { novel: problem.novel });
      },
    ),
    reward: tool(
      "Marks a reply to one question of the problem at a place.",
      {
        ...PLACE,
        question: z.int().min(0).describe("From 0"),
        reply: z.string(),
        truncated: z.boolean().optional().describe("Whether a token limit ended the reply"),
      },
      async ({ question, reply: text, truncated, ...place }) => {
        const { questions } = await lab.problem({ ...place, frames: 0 });
        const asked = questions[question];
        if (!asked) throw new InputError(`that problem has questions 0 to ${questions.length - 1}`);
        return reply({ reward: asked.reward(text, { truncated }) });
      },
    ),
    open_episode: tool(
      "Opens the episode at a place, under a new id.",
      { ...PLACE, ...VIEW, experiments: within(LIMITS.experiments).describe(`Default ${LIMITS.experiments.usual}`) },
      async ({ max_side, ...rest }) => {
        const episode = await lab.episode({ ...rest, maxSide: max_side });
        return episodeReply(episode, { novel: episode.novel });
      },
    ),
  };
}
