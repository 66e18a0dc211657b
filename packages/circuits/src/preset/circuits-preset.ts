import {
  definePreset,
  type Preset,
  type PresetJob,
  type PresetVideo,
  SETTINGS,
  SearchError,
  stageVideos,
  tableEpisodes,
} from "@hvcr/scenario-kit";
import { MAX_PATHS } from "../check-diagram.js";
import { drawFamily, framesFor, LEVELS, type Level, wiringAt } from "./draw-family.js";

/** How many draws of courses and questions are tried for one wiring, and how many candidates of each. */
const [DRAWS, ATTEMPTS] = [1000, 4];

/** Families of random neuron diagrams. Level L has L + 1 movers. */
export const circuitsPreset: Preset = definePreset({
  name: "circuits",
  levels: LEVELS,
  settings: SETTINGS,
  defaultSettings: ["basic", "one-moving"],
  count: 80,
  families: true,
  refuse({ levels, settings }) {
    const crowded = levels.find((level) => level + 3 > MAX_PATHS);
    const hasTwo = settings.some((setting) => setting.startsWith("two-"));
    return crowded && hasTwo ? `level ${crowded} has colours left for only one distractor` : undefined;
  },
  videos: findFamily,
  episodes: tableEpisodes,
});

async function findFamily(job: PresetJob): Promise<PresetVideo[]> {
  const { seed, part, index, setting, random } = job;
  const wiring = wiringAt({ level: job.level as Level, index, seed: `${seed}/${part}`, withNovel: part === "test" });
  const fields = { structure: wiring.id, novel: wiring.novel, frames: framesFor(wiring) };
  // The circuit stages its moving bystanders itself, and the kit adds those at rest.
  const bystanders = ["one-moving", "two-moving"].indexOf(setting) + 1;
  for (let draw = 0; ; draw++) {
    const siblings = drawFamily(wiring, bystanders, draw, random.fork(`draw/${draw}`));
    try {
      const videos = await stageVideos(siblings, job, { draw, maxAttempts: ATTEMPTS });
      return videos.map((video) => ({ ...video, item: { ...video.item, ...fields } }));
    } catch (error) {
      if (!(error instanceof SearchError) || draw + 1 === DRAWS) throw error;
    }
  }
}
