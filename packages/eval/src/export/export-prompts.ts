import { availableParallelism } from "node:os";
import { type Dataset, type ExportOptions, type ExportSummary, framesNeeded, type Item } from "@hvcr/dataset";
import { Credits, exportVideos, subfolderOf } from "@hvcr/dataset/export";
import type { FolderWriter } from "@hvcr/files";
import { InputError, type Question } from "@hvcr/schemas";
import { groupBy } from "../group-by.js";
import { isGivenAway } from "../run/conditions/account.js";
import { loadMedia, type Media } from "../run/load-media.js";
import { framesWithTimes } from "../run/models/message-parts.js";
import { buildPrompt, checkPrompt } from "../run/prompt.js";
import { resolveView, type VideoView } from "../run/view.js";
import { mediaKey } from "../run/with-media.js";
import { requireVideos } from "./require-videos.js";

export interface PromptOptions extends Pick<ExportOptions, "keep"> {
  /** What the model is shown, as in a run. It cannot be a whole video. */
  view?: Partial<VideoView>;
  /** A template, as in a run. */
  prompt?: string;
  /** In videos. */
  onProgress?(progress: { done: number; total: number }): void;
}

export type ContentPart = { type: "text"; text: string } | { type: "image" };

/** A question as the message that `hvcr eval` would send. */
export interface Prompted {
  question: Question;
  content: ContentPart[];
  /** The file of each image in the content, from the video's folder. */
  images: string[];
}

export interface PromptSink {
  /** The folder, from the export's and ending in a slash or empty, that holds the frames of a video with these questions. */
  folderOf(questions: readonly Question[]): string;
  write(item: Item, prompted: Prompted[], folder: string): Promise<void>;
}

/** Bounds the frames that are in memory, on a machine with many cores. */
const MAX_AHEAD = 16;

/** Questions that are shown the same frames. */
type Shown = Media & { questions: Question[] };

/**
 * Stores each video's frames once, and hands on its questions as messages that name them. Videos are decoded ahead, one
 * for each core, and are written in the dataset's order.
 */
export async function exportPrompts(
  dataset: Dataset,
  files: FolderWriter,
  { keep = () => true, view = {}, prompt, onProgress }: PromptOptions,
  sink: PromptSink,
): Promise<ExportSummary> {
  if (view.show === "video") throw new InputError("This export holds frames, and cannot hold whole videos.");
  if (prompt !== undefined) checkPrompt(prompt, view.given);
  const video = view.show !== "none";
  if (video) requireVideos(dataset);
  const credits = new Credits();
  const ahead: { item: Item; questions: Question[]; decoding: Promise<Shown[]> }[] = [];
  let done = 0;

  async function writeAllBut(count: number): Promise<void> {
    for (const { item, questions, decoding } of ahead.splice(0, ahead.length - count)) {
      const folder = sink.folderOf(questions);
      const prompted: Prompted[] = [];
      let stored = 0;
      for (const { frames, description, questions: asked } of await decoding) {
        const images: string[] = [];
        for (const { jpeg } of frames) {
          images.push(`frames/${subfolderOf(done)}/${item.videoId}/${stored++}.jpg`);
          await files.write(folder + images.at(-1), jpeg);
        }
        for (const question of asked) {
          const content = [...framesWithTimes(frames), buildPrompt(question, description, prompt)].map(contentPart);
          prompted.push({ question, content, images });
        }
      }
      await sink.write(item, prompted, folder);
      credits.add(item);
      onProgress?.({ done: ++done, total: dataset.videoIds.length });
    }
  }

  const isAsked = (question: Question): boolean => keep(question) && !isGivenAway(question, view.given);
  const summary = await exportVideos(dataset, { video, keep: isAsked, needsVideo: video }, ({ item, questions }) => {
    const decoding = decode(dataset, questions, resolveView({ ...view, frames: view.frames ?? framesNeeded(item) }));
    // A failure is thrown when this video's turn comes, and must not count as unhandled before that.
    decoding.catch(() => {});
    ahead.push({ item, questions, decoding });
    return writeAllBut(Math.min(availableParallelism(), MAX_AHEAD));
  });
  await writeAllBut(0);
  await credits.write(files);
  return summary;
}

/** One video is decoded once for each window that its questions concern. */
async function decode(dataset: Dataset, questions: readonly Question[], view: VideoView): Promise<Shown[]> {
  const shown: Shown[] = [];
  for (const group of groupBy(questions, (question) => mediaKey(question, view)).values())
    shown.push({ ...(await loadMedia(dataset, group[0] as Question, view)), questions: group });
  return shown;
}

function contentPart(part: string | Uint8Array): ContentPart {
  return typeof part === "string" ? { type: "text", text: part } : { type: "image" };
}
