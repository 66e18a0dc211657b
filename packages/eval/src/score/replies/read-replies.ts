import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MANIFEST_FILE } from "@hvcr/dataset";
import { readText } from "@hvcr/files";
import { InputError, type Reply } from "@hvcr/schemas";
import { csvReplies } from "./csv-replies.js";
import { jsonReplies } from "./json-replies.js";
import { REPLIES_FILE, RUN_FILE, type RunRecord, readRunRecord, readRunRows } from "./run-files.js";

export interface ReplySet {
  replies: Reply[];
  /** Present when the replies come from a run's folder. */
  run?: RunRecord & { dir: string };
  /** The replies are from a column named "answer", which nobody has confirmed to hold replies. */
  mayBeAnswerKey?: boolean;
}

export interface ReadRepliesOptions {
  /** The column or field of a file that holds the replies. Without it, a file that leaves any doubt is refused. */
  replyColumn?: string;
}

/**
 * Reads a run's folder, or a file of replies: JSON Lines, JSON, CSV, lmms-eval samples or OpenAI batch results.
 * The content decides the format, not the file's name.
 *
 * @example
 * const { replies } = await readReplies("replies.csv");
 */
export async function readReplies(path: string, { replyColumn }: ReadRepliesOptions = {}): Promise<ReplySet> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const dir = isFolder ? path : dirname(path);
  if ((isFolder || basename(path) === REPLIES_FILE) && existsSync(join(dir, RUN_FILE))) {
    const run = { ...(await readRunRecord(dir)), dir };
    const excluded = new Set<string | undefined>(run.excludedParticipants);
    return { run, replies: (await readRunRows(dir)).filter(({ participant }) => !excluded.has(participant)) };
  }
  const file = isFolder ? join(path, REPLIES_FILE) : path;
  if (isFolder && !existsSync(file)) {
    throw new InputError(
      existsSync(join(path, MANIFEST_FILE))
        ? `${path} is a dataset, not a run. Name the folder that hvcr eval wrote, or a file of replies.`
        : `${path} is not a run: it has no ${REPLIES_FILE}. Name each run's own folder.`,
    );
  }
  if (/\.(?:xlsx?|ods|numbers|zip)$/i.test(file)) {
    throw new InputError(`${file} is a workbook or an archive. Save it as "CSV UTF-8".`);
  }
  const text = await readText(file);
  const read = /^\s*(?:\{|\[\s*[{\]["])/.test(text) ? jsonReplies : csvReplies;
  const { replies, column } = text.trim() ? read(text, file, replyColumn) : { replies: [] };
  if (replies.length === 0) throw new InputError(`${file} holds no replies`);
  return { replies, ...(column === "answer" && replyColumn === undefined && { mayBeAnswerKey: true }) };
}
