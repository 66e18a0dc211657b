import { randomBytes } from "node:crypto";
import { InputError } from "@hvcr/schemas";
import { z } from "zod";
import type { EpisodeOptions, Lab } from "../lab.js";
import { OpenGames } from "../open-games.js";
import type { Problem } from "../problem.js";
import { episodeReply, problemReply, reply } from "./replies.js";
import { type Tools, tool } from "./tool.js";

/** What is settled for an agent. It may choose only a preset and a level, and only where they are not given here. */
export interface AgentOptions extends Partial<Omit<EpisodeOptions, "index" | "sibling">> {
  /** Called with each episode or problem that is opened, and again with its result. */
  onRecord?(record: object): void;
}

/**
 * For an agent that talks to the server itself. Each problem or episode is at the next index of a seed that the agent is
 * not told, and is marked once, so there is no second try at a scene or at its sibling.
 */
export function agentTools(lab: Lab, { onRecord, experiments, ...settled }: AgentOptions): Tools {
  lab.check({ ...settled, experiments });
  const seed = settled.seed ?? randomBytes(16).toString("hex");
  let opened = 0;
  const problems = new OpenGames<Problem & { id: string }>("problem", lab.maxOpen);
  const choices = {
    ...(settled.preset === undefined && { preset: z.string().describe('One of those that "presets" lists') }),
    ...(settled.level === undefined && { level: z.int().optional().describe("By default, the levels take turns") }),
  };
  // The schema has a preset wherever the options do not.
  const next = (chosen: object): EpisodeOptions => ({ ...settled, ...chosen, seed, index: opened++ }) as EpisodeOptions;

  return {
    open_episode: tool(
      "Opens a new episode: a video, and a goal to meet by taking things away. You may experiment before you answer.",
      choices,
      async (chosen) => {
        const place = next(chosen);
        const episode = await lab.episode({ ...place, experiments });
        onRecord?.({ episode: episode.id, ...place });
        return episodeReply(episode);
      },
    ),
    open_problem: tool("Shows a new video, with questions about what causes what in it.", choices, async (chosen) => {
      const place = next(chosen);
      const { id, ...problem } = await problems.add(async (id) => ({ id, ...(await lab.problem(place)) }));
      onRecord?.({ problem: id, ...place });
      const closing = `Give one reply to each question with the tool "answer_problem". This problem's id is "${id}".`;
      return problemReply(problem, { problem: id }, [closing]);
    }),
    // All at once, since the mark of one question would give away the answers of others.
    answer_problem: tool(
      "Marks your replies to all of a problem's questions. This ends the problem.",
      {
        problem: z.string().describe("The problem's id"),
        replies: z.array(z.string()).describe('In order, each ending as in "Answer: B END"'),
      },
      ({ problem, replies }) => {
        const { questions } = problems.get(problem);
        if (replies.length !== questions.length)
          throw new InputError(`give ${questions.length} replies, one for each question, and not ${replies.length}`);
        problems.delete(problem);
        const rewards = questions.map((question, at) => question.reward(replies[at] as string));
        onRecord?.({ problem, replies, rewards });
        return reply({ rewards });
      },
    ),
  };
}
