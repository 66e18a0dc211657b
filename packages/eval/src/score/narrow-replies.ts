import { InputError, optionIndex, type Question, type Reply } from "@hvcr/schemas";
import { matchReplies } from "./match-replies.js";
import type { ReplySet } from "./replies/read-replies.js";

/**
 * Narrows replies and questions to what the runs set out to ask, if all the sets are runs, and what `keep` allows.
 * Rows are first checked against the whole dataset, so narrowing hides no mistake.
 */
export function narrowReplies(
  all: readonly Question[],
  sets: readonly ReplySet[],
  keep: (question: Question) => boolean = () => true,
): { questions: Question[]; replies: Reply[] } {
  const rows = sets.flatMap(({ replies }) => replies);
  matchReplies(all, rows);
  for (const { replies, mayBeAnswerKey } of sets) if (mayBeAnswerKey) refuseAnswerKey(all, replies);
  const planned = new Set([...sets.flatMap(({ run }) => run?.questionIds ?? []), ...rows.map(({ id }) => id)]);
  const wholeDataset = sets.some(({ run }) => !run);
  const questions = all.filter((question) => (wholeDataset || planned.has(question.id)) && keep(question));
  const ids = new Set(questions.map(({ id }) => id));
  return { questions, replies: rows.filter(({ id }) => ids.has(id)) };
}

/** A table that has lost its column of replies would be scored against itself. Its answers may be letters or words. */
function refuseAnswerKey(all: readonly Question[], replies: readonly Reply[]): void {
  const bare = (text: string): string => text.replace(/\W/g, "").toLowerCase();
  const spellings = new Map(
    all.map(({ id, answer, options }) => {
      const words = answer.map((letter) => options[optionIndex(letter)]);
      return [id, [answer.join(""), words.join("")].map(bare)];
    }),
  );
  if (!replies.every(({ id, reply }) => reply !== undefined && spellings.get(id)?.includes(bare(reply)))) return;
  throw new InputError(
    `${replies[0]?.source}: the column "answer" holds just the right answers, here and in every row. If they are replies, pass --reply-column answer.`,
  );
}
