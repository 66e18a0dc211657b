import { DatasetWriter, replaceDataset } from "@hvcr/dataset";
import { sha256 } from "@hvcr/files";
import { InputError } from "@hvcr/schemas";
import { pMapIterable } from "p-map";
import manifest from "../package.json" with { type: "json" };
import { type CheckOptions, checkFolder, examineFiles } from "./check-annotations.js";
import { ClipFolder } from "./clip-folder.js";
import { datasetEntry, type FootageOptions } from "./dataset-entry.js";
import { type FileDiagnostic, formatDiagnostic } from "./diagnostic.js";
import type { Examination } from "./examine.js";

export interface BuildOptions extends FootageOptions, Pick<CheckOptions, "onProgress"> {}

export interface BuildSummary {
  items: number;
  questions: number;
  review: FileDiagnostic[];
  /** The files of the drafts that were left out. */
  leftOut: string[];
  /** YAML and JSON files that are not annotations. */
  others: string[];
}

/**
 * Makes a dataset of the annotations under a folder, if all but the drafts pass their checks. An earlier build in
 * `out` is replaced, but only once the new one is whole.
 *
 * @example
 * await buildAnnotations("annotations", "out/real", { trim: true });
 */
export async function buildAnnotations(dir: string, out: string, options: BuildOptions = {}): Promise<BuildSummary> {
  const { trim = false, margin = 1, onProgress } = options;
  if (!(margin >= 0)) throw new InputError(`the margin must be 0 seconds or more, not ${margin}`);
  const folder = new ClipFolder(dir, options);

  const build = async (staging: string): Promise<BuildSummary> => {
    // The recipe has a digest of all the input, so that two different builds are never taken for one.
    let digest = "";
    const names: string[] = [];
    const onExamined = (_file: string, { valid }: Examination): void => {
      if (!valid) return;
      names.push(valid.name);
      digest = sha256(JSON.stringify([digest, valid.videoId, valid.annotation]));
    };
    const { problems, review, drafts, others } = await checkFolder(folder, { onExamined });
    const total = names.length;
    const recipe = {
      options: { annotations: digest, trim, ...(trim && { margin }) },
      versions: { [manifest.name]: manifest.version },
    };
    const obstacles = problems.length === 0 && total === 0 ? drafts : problems;
    if (obstacles.length > 0)
      throw new InputError(
        ["nothing was built, because of these problems:", ...obstacles.map(formatDiagnostic)].join("\n  "),
      );
    const leftOut = [...new Set(drafts.map(({ file }) => file))];
    const summary: BuildSummary = { items: 0, questions: 0, review, leftOut, others };
    const entries = pMapIterable(
      examineFiles(folder, names),
      ({ file, examination: { valid, questions } }) =>
        valid
          ? datasetEntry(valid, questions, folder, options)
          : Promise.reject(new InputError(`${file} changed during the build`)),
      { concurrency: 2 },
    );
    const writer = await DatasetWriter.open(staging, recipe);
    try {
      onProgress?.({ done: 0, total });
      for await (const entry of entries) {
        await writer.add(entry);
        summary.items++;
        summary.questions += entry.questions.length;
        onProgress?.({ done: summary.items, total });
      }
      await writer.finish();
    } finally {
      await writer.close();
    }
    return summary;
  };
  return replaceDataset(out, build, (earlier) => earlier.options.annotations !== undefined);
}
