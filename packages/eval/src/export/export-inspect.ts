import type { Dataset, ExportSummary } from "@hvcr/dataset";
import { formatJsonLines, writeFolder } from "@hvcr/files";
import { exportPrompts, type PromptOptions } from "./export-prompts.js";
import { assetFile, writePythonReader } from "./python-reader.js";
import { TaskRows } from "./task-rows.js";

/** Inspect scores no sample whose call failed, and itself reports how many did. */
const ABOUT_FAILURES = /^failed$|_at_worst$/;

/**
 * Writes a task for Inspect AI, to be run with `inspect eval OUT/hvcr_task.py`. It sends what `hvcr eval` sends.
 *
 * @example
 * await exportInspect(await openDataset("data"), "task", { view: { frames: 8 } });
 */
export function exportInspect(dataset: Dataset, out: string, options: PromptOptions = {}): Promise<ExportSummary> {
  return writeFolder(out, async (files) => {
    const task = await TaskRows.of(dataset);
    const summary = await exportPrompts(dataset, files, options, {
      folderOf: () => "",
      write: (_, prompted) => {
        const rows = prompted.map(({ question, content, images }) =>
          Object.assign(task.row(question), { content, images }),
        );
        return files.append("questions.jsonl", formatJsonLines(rows));
      },
    });
    const metrics = task.metrics.filter(({ aggregation }) => !ABOUT_FAILURES.test(aggregation));
    await files.write("metrics.json", JSON.stringify(metrics, null, 2));
    for (const name of ["hvcr_task.py", "replies.py"]) await files.copy(name, assetFile(`inspect/${name}`));
    await writePythonReader(files);
    return summary;
  });
}
