import type { EpisodeWorlds } from "@hvcr/scenario-kit";
import { FLOOR_RULE, type Random, type Scene, subsetsOf } from "@hvcr/schemas";
import { LAWS_IN_WORDS } from "./laws.js";
import { thingsOf } from "./things.js";
import { loadEngines, Worlds } from "./worlds/worlds.js";

/** Seven things make 63 plans of up to three, each of which is a world to run. */
const REMOVABLE = 7;

/** An agent may take away any ball and a few blocks. A plan must pass what a question's answer must. */
export async function stackEpisodes(scene: Scene, random: Random): Promise<EpisodeWorlds> {
  const worlds = new Worlds(scene, { engines: await loadEngines(), noise: random.fork("replays"), bearing: [] });
  const { balls, blocks } = worlds;
  // A block that no volley fells could only be made to fall by taking its support, which one frame shows.
  const inPlay = blocks.filter((block) => subsetsOf(balls).some((removed) => worlds.falls(block, thingsOf(removed))));
  const offered = [...new Set([...random.shuffle(inPlay), ...random.shuffle(blocks)])].slice(
    0,
    Math.max(0, REMOVABLE - balls.length),
  );
  return {
    removable: { ball: balls, block: offered },
    watched: inPlay,
    words: { happens: "end on the floor", doesNot: "stay off the floor" },
    rules: [...LAWS_IN_WORDS, FLOOR_RULE],
    happens: (block, removed) => worlds.falls(block, thingsOf(removed)),
    isSteady: (watched, removed) => worlds.areSound([{ removed: thingsOf(removed), blocks: thingsOf(watched) }]),
  };
}
