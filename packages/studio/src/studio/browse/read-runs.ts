import { basename, resolve } from "node:path";
import type { Dataset } from "@hvcr/dataset";
import { type Grade, gradeReplies, type Judgment, readReplies } from "@hvcr/eval/score";
import type { Question, Reply, VideoId } from "@hvcr/schemas";
import { group } from "d3-array";
import type { AnsweredQuestion, Outcome, RunReply } from "./api.js";

export interface Runs {
  names: string[];
  /** Each video's questions, with the marked replies of all the runs. Empty when there are no runs. */
  questions: Map<VideoId, AnsweredQuestion[]>;
}

export async function readRuns(dataset: Dataset, paths: readonly string[]): Promise<Runs> {
  const questions = paths.length > 0 ? await dataset.questions() : [];
  const byId = new Map(questions.map((question) => [question.id, { ...question, replies: [] as RunReply[] }]));
  const names: string[] = [];
  for (const path of new Set(paths.map((given) => resolve(given)))) {
    const { run, replies } = await readReplies(path);
    const short = [...new Set([run?.settings.model ?? [], basename(path)].flat())].join(" · ");
    const name = names.includes(short) ? `${short} (${names.length + 1})` : short;
    names.push(name);
    for (const { id, ...reply } of mark(questions, replies)) byId.get(id)?.replies.push({ ...reply, run: name });
  }
  return { names, questions: group(byId.values(), ({ videoId }) => videoId) };
}

type Marked = Omit<RunReply, "run"> & { id: string };

function mark(questions: readonly Question[], rows: readonly Reply[]): Marked[] {
  const marked = new Map<string, Marked>();
  // A failed call stands only where no reply to the same question follows it in this map.
  const add = (reply: Marked): unknown => marked.set(`${reply.id}/${reply.participant}`, reply);
  for (const { id, participant, reply, error = "", outOfScope } of rows) {
    if (reply === undefined && outOfScope === undefined)
      add({ id, participant, outcome: "failed", text: error, letters: null });
  }
  const { grades, judgments } = gradeReplies(questions, rows);
  for (const grade of [...grades, ...judgments]) {
    const { question, participant, reply, reasoning } = grade;
    const read = "value" in grade ? { letters: null, value: grade.value } : { letters: grade.letters };
    const text = reasoning ? `${reasoning}\n\n${reply}` : reply;
    add({ id: question.id, participant, outcome: outcomeOf(grade), text, ...read });
  }
  return [...marked.values()];
}

function outcomeOf(grade: Grade | Judgment): Outcome {
  if (grade.outcome === "refusal") return "refused";
  if (grade.outcome === "unread") return "unread";
  if ("value" in grade) return "judged";
  return grade.correct ? "right" : "wrong";
}
