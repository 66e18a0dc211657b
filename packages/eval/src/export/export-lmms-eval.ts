import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { type Dataset, type ExportOptions, type ExportSummary, framesNeeded } from "@hvcr/dataset";
import { Credits, type ExportedVideo, exportVideos } from "@hvcr/dataset/export";
import { type FolderWriter, formatJsonLines, writeFolder } from "@hvcr/files";
import type { Question } from "@hvcr/schemas";
import { groupBy } from "../group-by.js";
import { NO_MEDIA } from "../run/load-media.js";
import { loadVideo, VIDEO_MEDIA } from "../run/load-video.js";
import { buildPrompt } from "../run/prompt.js";
import { assetFile, writePythonReader } from "./python-reader.js";
import { requireVideos } from "./require-videos.js";
import { type Metric, TaskRows } from "./task-rows.js";

/** Questions that are shown one file. */
interface Showing {
  questions: Question[];
  /** From the task's folder; empty without a video. */
  path: string;
  description: string;
}

const LOWER_IS_BETTER = ["failed", "rmse", "unread"];

/**
 * Writes a task for lmms-eval, to be run with `--include_path OUT --tasks hvcr`. Questions whose video is absent are
 * left out, unless the whole export is without video. In lmms-eval the model samples the frames, so the summary says
 * how many `frames` the most demanding item asks for.
 */
export function exportLmmsEval(
  dataset: Dataset,
  out: string,
  { video = true, keep }: ExportOptions = {},
): Promise<ExportSummary & { frames: number }> {
  if (video) requireVideos(dataset);
  return writeFolder(out, async (files) => {
    const task = await TaskRows.of(dataset);
    const credits = new Credits();
    let frames = 0;
    const summary = await exportVideos(dataset, { video, keep, needsVideo: video }, async (exported) => {
      credits.add(exported.item);
      frames = Math.max(frames, framesNeeded(exported.item));
      for await (const { questions, path, description } of writeVideos(exported, files)) {
        const rows = questions.map((question) =>
          Object.assign(task.row(question), {
            video: path,
            frames: framesNeeded(exported.item),
            prompt: buildPrompt(question, description),
          }),
        );
        await files.append("questions.jsonl", formatJsonLines(rows));
      }
    });
    const yaml = (await readFile(assetFile("lmms-eval/hvcr.yaml"), "utf8"))
      .replace(/^metadata:/m, `${task.metrics.map(metricEntry).join("")}metadata:`)
      .replaceAll("MOST_FRAMES", String(frames));
    await files.write("hvcr.yaml", yaml);
    await files.copy("utils.py", assetFile("lmms-eval/utils.py"));
    await credits.write(files);
    await writePythonReader(files);
    return { ...summary, frames };
  });
}

function metricEntry({ name, aggregation }: Metric): string {
  return `  - metric: ${name}\n    aggregation: !function utils.${aggregation}\n    higher_is_better: ${!LOWER_IS_BETTER.includes(aggregation)}\n`;
}

/** lmms-eval spreads its frames over a whole file, so each window of a long clip gets a file of its own. */
async function* writeVideos({ item, questions, file }: ExportedVideo, files: FolderWriter): AsyncGenerator<Showing> {
  if (!file) return yield { questions, path: "", description: NO_MEDIA };
  for (const [span, group] of groupBy(questions, ({ window }) => (window ? `${window.start}-${window.end}` : ""))) {
    const part = span ? await loadVideo(file, group[0]?.window) : undefined;
    if (part && part.description !== VIDEO_MEDIA) {
      const path = `videos/${item.videoId}_${span}.mp4`;
      await files.write(path, part.mp4);
      yield { questions: group, path, description: part.description };
    } else {
      const path = `videos/${item.videoId}${extname(file)}`;
      await files.copy(path, file);
      yield { questions: group, path, description: VIDEO_MEDIA };
    }
  }
}
