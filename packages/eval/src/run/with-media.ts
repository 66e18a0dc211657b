import type { Question } from "@hvcr/schemas";
import { groupBy } from "../group-by.js";
import type { Media } from "./load-media.js";
import type { VideoView } from "./view.js";

/**
 * Gives each question with what is shown beside it, or the reason why nothing can be. Questions come video by video,
 * so each video and window is decoded once, one ahead of its use, and only a few are in memory.
 */
export function* withMedia(
  questions: readonly Question[],
  view: VideoView,
  load: (question: Question) => Promise<Media>,
): Generator<{ question: Question; media: Promise<Media | Error> }> {
  const groups = [...groupBy(questions, (question) => mediaKey(question, view)).values()];
  const start = async (question: Question, after?: Promise<unknown>): Promise<Media | Error> => {
    await after;
    return load(question).catch((error: Error) => error);
  };
  const first = groups[0]?.[0] && start(groups[0][0]);
  let next = first;
  for (const [place, group] of groups.entries()) {
    const media = next;
    const coming = groups[place + 1]?.[0];
    // The first call waits for the first video, and for the decoder to compile, so no other video competes with that.
    next = coming && start(coming, first);
    if (media) for (const question of group) yield { question, media };
  }
}

/** Questions with one key are shown the same thing. */
export function mediaKey({ videoId, window }: Question, { framesFrom }: VideoView): string {
  return window && framesFrom === "window" ? `${videoId}/${window.start}/${window.end}` : videoId;
}
