import { join } from "node:path";
import { InputError } from "@hvcr/schemas";
import type { FfmpegOptions } from "@hvcr/video";
import { pMapIterable } from "p-map";
import { listFolder, parseAnnotationText, readAnnotationText } from "./annotation-files.js";
import { ClipFolder } from "./clip-folder.js";
import type { FileDiagnostic } from "./diagnostic.js";
import { type Examination, type ExamineOptions, examine } from "./examine.js";

export interface CheckOptions extends FfmpegOptions {
  /** Called for each annotation in turn. */
  onExamined?: (file: string, examination: Examination) => void;
  onProgress?: (progress: { done: number; total: number }) => void;
}

export interface CheckSummary {
  annotations: number;
  problems: FileDiagnostic[];
  /** Overrides that contradict the model. */
  review: FileDiagnostic[];
  /** The problems of drafts. A build leaves those out, and goes on. */
  drafts: FileDiagnostic[];
  /** YAML and JSON files that are not annotations. */
  others: string[];
}

/**
 * Reports everything wrong with the annotations under a folder, by file and field.
 *
 * @example
 * const { problems } = await checkAnnotations("annotations");
 */
export function checkAnnotations(dir: string, options: CheckOptions = {}): Promise<CheckSummary> {
  return checkFolder(new ClipFolder(dir, options), options);
}

export async function checkFolder(folder: ClipFolder, { onExamined, onProgress }: CheckOptions): Promise<CheckSummary> {
  const { annotations, others } = await listFolder(folder.dir);
  if (annotations.length === 0) {
    const cause =
      others.length > 0
        ? `its YAML and JSON files, such as ${others[0]}, lack an annotation's fields`
        : "no .yaml, .yml or .json file";
    throw new InputError(`${folder.dir} holds no annotation: ${cause}`);
  }
  const summary: CheckSummary = {
    annotations: 0,
    problems: [],
    review: [],
    drafts: [],
    others: others.map((name) => join(folder.dir, name)),
  };
  for await (const { file, examination } of examineFiles(folder, annotations)) {
    summary[examination.draft ? "drafts" : "problems"].push(
      ...examination.problems.map((diagnostic) => ({ file, ...diagnostic })),
    );
    summary.review.push(...examination.review.map((diagnostic) => ({ file, ...diagnostic })));
    onExamined?.(file, examination);
    summary.annotations++;
    onProgress?.({ done: summary.annotations, total: annotations.length });
  }
  return summary;
}

/** A few are under way at once, so that clips decode side by side and memory stays level. */
export async function* examineFiles(
  folder: ClipFolder,
  names: readonly string[],
  options?: ExamineOptions,
): AsyncGenerator<{ name: string; file: string; examination: Examination }> {
  const examineFile = async (name: string): Promise<Examination> => {
    try {
      return await examine(
        parseAnnotationText(await readAnnotationText(join(folder.dir, name))),
        name,
        folder,
        options,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { problems: [{ field: "", message: error.message }], review: [], questions: [] };
    }
  };
  yield* pMapIterable(
    names,
    async (name) => ({ name, file: join(folder.dir, name), examination: await examineFile(name) }),
    { concurrency: 4 },
  );
}
