import type { Dataset } from "@hvcr/dataset";
import { InputError, type Question, withoutInstructions } from "@hvcr/schemas";
import { group, least, sum } from "d3-array";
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
export type TimeEstimator = (asked: readonly Question[]) => number;

export async function timeEstimator(dataset: Dataset, questions: readonly Question[]): Promise<TimeEstimator> {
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

/** A whole session, given each video's questions. */
export function minutesFor(videos: readonly Question[][], estimate: TimeEstimator): number {
  return Math.round(OPENING_MINUTES + sum(videos, (asked) => estimate(asked)));
}

interface Part {
  ids: string[];
  time: number;
}

/** Deals the videos into the fewest parts of about `minutes`. They come sorted by scenario, so each part gets a mix. */
export function divide(questions: readonly Question[], minutes: number, estimate: TimeEstimator): Division {
  if (!(minutes > OPENING_MINUTES))
    throw new InputError(`a part must be longer than the ${OPENING_MINUTES} minutes that the instructions take`);
  const units = Array.from(
    group(questions, unitOf, ({ videoId }) => videoId),
    ([id, siblings]) => ({ id, time: Math.max(...Array.from(siblings.values(), estimate)) }),
  );
  const total = sum(units, ({ time }) => time);
  const count = Math.min(units.length, Math.ceil(total / (minutes - OPENING_MINUTES)));
  const parts = Array.from({ length: count }, (): Part => ({ ids: [], time: 0 }));
  for (const { id, time } of units) {
    const shortest = least(parts, (part) => part.time) as Part;
    shortest.ids.push(id);
    shortest.time += time;
  }
  return { minutes, parts: parts.map(({ ids }) => ids) };
}
