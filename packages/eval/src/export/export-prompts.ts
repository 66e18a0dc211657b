import { type Dataset, type ExportOptions, type ExportSummary, framesNeeded, type Item } from "@hvcr/dataset";
import { Credits, exportVideos, subfolderOf } from "@hvcr/dataset/export";
import type { FolderWriter } from "@hvcr/files";
import { InputError, type Question } from "@hvcr/schemas";
import { groupBy } from "../group-by.js";
import { loadMedia } from "../run/load-media.js";
import { framesWithTimes } from "../run/models/message-parts.js";
import { buildPrompt, checkPrompt } from "../run/prompt.js";
import { type View, viewOf } from "../run/view.js";
import { requireVideos } from "./require-videos.js";

export interface PromptOptions extends Pick<ExportOptions, "keep"> {
  /** What the model is shown, as in a run. It cannot be a whole video. */
  view?: Partial<View>;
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

/** Stores each video's frames once, and hands on its questions as messages that name them. One video is in memory at a time. */
export async function exportPrompts(
  dataset: Dataset,
  files: FolderWriter,
  { keep, view: asked = {}, prompt, onProgress }: PromptOptions,
  sink: PromptSink,
): Promise<ExportSummary> {
  if (asked.show === "video") throw new InputError("This export holds frames, and cannot hold whole videos.");
  if (prompt !== undefined) checkPrompt(prompt);
  const video = asked.show !== "none";
  if (video) requireVideos(dataset);
  const credits = new Credits();
  let done = 0;
  const summary = await exportVideos(dataset, { video, keep, needsVideo: video }, async ({ item, questions }) => {
    const view = viewOf({ ...asked, frames: asked.frames ?? framesNeeded(item) });
    const folder = sink.folderOf(questions);
    const byWindow = groupBy(questions, ({ window }) =>
      String(view.framesFrom === "window" && [window?.start, window?.end]),
    );
    const prompted: Prompted[] = [];
    let stored = 0;
    for (const group of byWindow.values()) {
      const { frames, description } = await loadMedia(dataset, group[0] as Question, view);
      const images: string[] = [];
      for (const { jpeg } of frames) {
        images.push(`frames/${subfolderOf(done)}/${item.videoId}/${stored++}.jpg`);
        await files.write(folder + images.at(-1), jpeg);
      }
      for (const question of group) {
        const content = [...framesWithTimes(frames), buildPrompt(question, description, prompt)].map(contentPart);
        prompted.push({ question, content, images });
      }
    }
    await sink.write(item, prompted, folder);
    credits.add(item);
    onProgress?.({ done: ++done, total: dataset.videoIds.length });
  });
  await credits.write(files);
  return summary;
}

function contentPart(part: string | Uint8Array): ContentPart {
  return typeof part === "string" ? { type: "text", text: part } : { type: "image" };
}
