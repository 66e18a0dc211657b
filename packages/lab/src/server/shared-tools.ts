import { z } from "zod";
import type { Lab } from "../lab.js";
import { reply } from "./replies.js";
import { type Tools, tool } from "./tool.js";

const PLAN = {
  episode: z.string().describe("The episode's id"),
  remove: z.array(z.string()).describe("The names of the things to take away, as the episode lists them"),
};

/** What agents and hosts both call. `onAnswer` gets the result of each episode. */
export function sharedTools(lab: Lab, onAnswer?: (result: object) => void): Tools {
  return {
    presets: tool("Lists the kinds of scene, with their levels and whether they have episodes.", {}, () =>
      reply({ presets: lab.presets, max_open: lab.maxOpen }),
    ),
    experiment: tool(
      "Runs the scene again without some things, and shows its frames. It spends one experiment.",
      PLAN,
      async ({ episode, remove }) => {
        const { frames, experimentsLeft } = await lab.openEpisode(episode).experiment(remove);
        const text = `Above is the scene without ${remove.join(" and ") || "any change"}. Experiments left: ${experimentsLeft}.`;
        return reply({ experiments_left: experimentsLeft }, text, frames);
      },
    ),
    answer: tool("Gives your plan, which is marked. This ends the episode.", PLAN, ({ episode, remove }) => {
      const open = lab.openEpisode(episode);
      const { searchChance, experimentsUsed, ...marks } = open.answer(remove);
      const result = { ...marks, search_chance: searchChance, experiments_used: experimentsUsed };
      onAnswer?.({ episode, level: open.level, novel: open.novel, remove, ...result });
      return reply(result);
    }),
  };
}
