import type { Dataset } from "@hvcr/dataset";
import { InputError, type Question, withoutInstructions } from "@hvcr/schemas";
import { group } from "d3-array";
import { unitOf } from "./choose-questions.js";
import type { Division } from "./study-record.js";

// These are allowances, not measurements. A pilot's median response times show whether they hold.
/** Consent, the instructions, the practice and the attention checks. */
const OPENING_MINUTES = 3;
const PLAYS = 2;
const WORDS_A_SECOND = 200 / 60;
const SECONDS_TO_DECIDE = 4;
/** Imported items do not record how long their videos are. */
const USUAL_SECONDS = { synthetic: 5, realistic: 12 };

/** The minutes that it takes to watch one video and answer these questions about it. */
export type Timer = (asked: readonly Question[]) => number;

export async function timerFor(dataset: Dataset, questions: readonly Question[]): Promise<Timer> {
  const durations = new Map<string, number>();
  for (const { videoId, split } of questions) {
    if (!durations.has(videoId)) durations.set(videoId, (await dataset.item(videoId)).duration ?? USUAL_SECONDS[split]);
  }
  return (asked) => {
    const words = asked.flatMap(({ question, options }) =>
      [withoutInstructions({ question }), ...options].join(" ").split(" "),
    ).length;
    const watching = PLAYS * (durations.get(asked[0]?.videoId ?? "") ?? 0);
    return (watching + words / WORDS_A_SECOND + asked.length * SECONDS_TO_DECIDE) / 60;
  };
}

/** A whole sitting, given each video's questions. */
export function minutesFor(videos: readonly Question[][], timer: Timer): number {
  return Math.round(videos.reduce((sum, asked) => sum + timer(asked), OPENING_MINUTES));
}

/** Deals the videos into the fewest parts of about `minutes`. They come sorted by scenario, so each part gets a mix. */
export function divide(questions: readonly Question[], minutes: number, timer: Timer): Division {
  if (!(minutes > OPENING_MINUTES))
    throw new InputError(`a part must be longer than the ${OPENING_MINUTES} minutes that the instructions take`);
  const units = [...group(questions, unitOf).values()].map((unit) => ({
    id: unitOf(unit[0] as Question),
    time: Math.max(...[...group(unit, ({ videoId }) => videoId).values()].map(timer)),
  }));
  const total = units.reduce((sum, { time }) => sum + time, 0);
  const count = Math.min(units.length, Math.ceil(total / (minutes - OPENING_MINUTES)));
  const parts = Array.from({ length: count }, () => ({ ids: [] as string[], time: 0 }));
  for (const { id, time } of units) {
    const shortest = parts.reduce((best, part) => (part.time < best.time ? part : best));
    shortest.ids.push(id);
    shortest.time += time;
  }
  return { minutes, parts: parts.map(({ ids }) => ids) };
}
