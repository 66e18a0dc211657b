import type { Dataset } from "@hvcr/dataset";
import { InputError, type Question, seeded } from "@hvcr/schemas";
import { sampleVideo } from "@hvcr/video";
import { clusterOf } from "../score/cluster-interval.js";
import { chooseFrames } from "./choose-frames.js";
import { accountOf } from "./conditions/account.js";
import { loadVideo } from "./load-video.js";
import type { Frame, WholeVideo } from "./models/model.js";
import { shownSize, type VideoView } from "./view.js";

/** What is shown beside a question. */
export interface Media {
  frames: Frame[];
  video?: WholeVideo;
  /** What the prompt says about it. */
  description: string;
}

export type MediaLoader = (dataset: Dataset, question: Question, view: VideoView) => Promise<Media>;

export const NO_MEDIA = "This question is about a video that you cannot see. Give your best guess.";

/** The highest rate that Gemini accepts. */
const MAX_FPS = 24;

/** What a view shows and tells of a question's own video. Nothing else about that video ever reaches a model. */
export async function loadMedia(dataset: Dataset, question: Question, view: VideoView): Promise<Media> {
  const media = await loadPictures(dataset, question, view);
  if (!view.given?.length) return media;
  const opening = view.show === "none" ? "This question is about a video that you cannot see." : media.description;
  return { ...media, description: `${opening}\n\n${await accountOf(dataset, question.videoId, view.given)}` };
}

async function loadPictures(dataset: Dataset, question: Question, view: VideoView): Promise<Media> {
  if (view.show === "none") {
    return { frames: [], description: NO_MEDIA };
  }
  if (question.video === null) throw new InputError("the video is absent");
  const file = await dataset.checkedFile(question.video);
  const window = view.framesFrom === "window" ? question.window : undefined;
  if (view.show === "video") {
    const { mp4, duration, description } = await loadVideo(file, window);
    const fps = Math.min(MAX_FPS, Number((view.frames / duration).toPrecision(3)));
    return { frames: [], video: { mp4, fps }, description };
  }

  const choose = (frameTimes: readonly number[]): number[] => {
    if (view.show === "first") return chooseFrames(frameTimes, 2, window).slice(0, 1);
    if (view.show === "last") return chooseFrames(frameTimes, 2, window).slice(-1);
    return chooseFrames(frameTimes, view.frames, window);
  };
  const { frames: sampled, duration, size: full } = await sampleVideo(file, { choose, maxSide: view.maxSide });
  const size = shownSize(full, view);
  if (view.show !== "shuffled") {
    return {
      frames: sampled.map(({ data, time }) => ({ jpeg: data, time, size })),
      description: describeFrames(sampled.length, duration),
    };
  }
  // Siblings share a seed, so that the order is no clue to which of the two is shown.
  const shuffled = seeded(`shuffle/${clusterOf(question)}`).shuffle(sampled);
  if (shuffled.every((frame, place) => frame === sampled[place])) shuffled.reverse();
  return {
    frames: shuffled.map(({ data }) => ({ jpeg: data, size })),
    description: describeFrames(sampled.length, duration, "in random order"),
  };
}

/** What a prompt says of the frames that come before it. The duration is in seconds. */
export function describeFrames(count: number, duration: number, order = "with times from its start"): string {
  const shown = count === 1 ? "is one frame" : `are ${count} frames`;
  return `Above ${shown} of a video that lasts ${duration.toFixed(1)} seconds, ${order}.`;
}
