import { join } from "node:path";
import { question, smallDataset } from "../../../test/small-dataset.js";
import { readLines, scratchPaths } from "../../../test/support.js";

const scratch = scratchPaths();

export const KEY = "sk-test-0123456789";

/** One question for each event, by which the server knows how to treat it. */
export const datasetOf = (...events: string[]) =>
  smallDataset(
    scratch(),
    events.map((event) => question(`v0-${event}`)),
  );

/** A run's rows, by their events. */
export const rowsOf = (out: string) =>
  Object.fromEntries(readLines(join(out, "replies.jsonl")).map((row) => [row.id.slice(3), row]));
