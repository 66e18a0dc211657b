import { createHash } from "node:crypto";
import { QUESTION_TYPES, type Query, type Question } from "@hvcr/schemas";
import type { EventText } from "./event.js";
import type { PlannedQuestion } from "./planned-question.js";

type Asked = "type" | "question" | "options" | "answer" | "basis" | "answersByDefinition" | "world";

/** A question and its answer, before it belongs to a video. */
export interface CausalQuestion extends Pick<Question, Asked>, Pick<PlannedQuestion, "about" | "imagined"> {
  query: Query;
  /** Multiple choice only: the event behind each option, or null for "none of the others". */
  optionEvents?: (EventText | null)[];
}

/** What all questions about one video share. */
export type VideoFields = Omit<Question, Asked | "id" | "rung" | "format" | "query">;

/** Makes questions rows of a dataset. An id holds a hash of the words, so that no reply is ever marked against others. */
export function questionRows(questions: readonly CausalQuestion[], fields: VideoFields): Question[] {
  const { videoId, video, split, scenario, setting, ...optional } = fields;
  return questions.map(({ about, optionEvents, imagined, type, query, ...asked }) => {
    const { rung, format } = QUESTION_TYPES[type];
    const hash = createHash("sha256").update(JSON.stringify([asked.question, asked.options]));
    const id = `${videoId}-${hash.digest("hex").slice(0, 10)}`;
    return { id, videoId, video, split, scenario, setting, rung, type, format, ...asked, ...optional, query };
  });
}
