import { openDataset, rejectedVideos } from "@hvcr/dataset";
import { type Cell, type Grade, gradeReplies, type JudgmentScores, scoreReplies } from "@hvcr/eval/score";
import { isControl, isJudgment, optionIndex, QUESTION_TYPES, type QuestionType, type Reply } from "@hvcr/schemas";
import { group, median } from "d3-array";
import { type Agreement, agreement } from "./agreement.js";
import { type Progress, progressOf, type Status } from "./progress.js";
import { readStudy } from "./read-study.js";

export interface ResultRow {
  /** A type of question, `human`, `non-human` or `total`. The descriptive controls come last, and are in no other row. */
  key: string;
  videos: number;
  questions: number;
  answers: number;
  accuracy: number;
  /** Contrast data, once both siblings have been seen: each answer is coupled with another person's on the sibling. */
  pairs?: Cell;
  agreement: Agreement | null;
  medianSeconds: number;
}

export interface ParticipantRow extends Progress {
  id: string;
  /** In ISO 8601. */
  consentedAt: string;
  /** Counted from 1. */
  part: number;
  medianSeconds: number;
}

/** Against predicted means, `ratings` says how good the prediction is. */
export interface StudyResults extends JudgmentScores {
  /** `finished` counts those who also passed the attention checks, and `excluded` names those who failed them. */
  participants: { consented: number; finished: number; excluded: string[] };
  /** Everyone who consented, in that order. */
  people: ParticipantRow[];
  /** The study's questions that no finisher has been asked yet. */
  uncovered: number;
  /** The paper's Table 1, from those who finished and passed. Rows without answers are left out. */
  rows: ResultRow[];
}

/** A study's results so far, marked by the same scorer as a model's replies. */
export async function studyResults(dir: string, out: string): Promise<StudyResults> {
  const dataset = await openDataset(dir);
  const { record, plan, rows } = await readStudy(dataset, out);
  const people = record.participants.map((participant): ParticipantRow => {
    const { id, consentedAt, part } = participant;
    const own = rows.get(id) ?? [];
    return {
      id,
      consentedAt,
      part: part + 1,
      ...progressOf(participant, own, plan),
      medianSeconds: medianSeconds(own),
    };
  });
  const having = (status: Status): string[] => people.filter((each) => each.status === status).map(({ id }) => id);
  const replies = having("finished").flatMap((id) => rows.get(id) ?? []);
  const rejected = await rejectedVideos(dataset);
  const questions = plan.questions.filter(({ videoId }) => !rejected.has(videoId));

  const row = (key: string, types: readonly string[]): ResultRow => {
    const asked = questions.filter((question) => types.includes(question.type) && !isJudgment(question));
    const ids = new Set(asked.map(({ id }) => id));
    const answers = replies.filter(({ id }) => ids.has(id));
    const { grades } = gradeReplies(asked, answers);
    const { overall, controls, pairs } = scoreReplies(asked, answers);
    const byQuestion = [...group(grades, ({ question }) => question.id).values()];
    return {
      key,
      videos: new Set(grades.map(({ question }) => question.videoId)).size,
      questions: byQuestion.length,
      answers: grades.length,
      accuracy: (controls ?? overall).accuracy,
      pairs: pairs?.total ? pairs : undefined,
      agreement: agreement(byQuestion.map((given) => given.map(categoryOf))),
      medianSeconds: medianSeconds(answers),
    };
  };
  const allTypes = Object.keys(QUESTION_TYPES) as QuestionType[];
  const causal = allTypes.filter((type) => !isControl({ type }));
  const section = (key: string, human: boolean): ResultRow[] => {
    const types = causal.filter((type) => QUESTION_TYPES[type].human === human);
    return [...types.map((type) => row(type, [type])), row(key, types)];
  };
  const table = [
    ...section("human", true),
    ...section("non-human", false),
    row("total", causal),
    ...allTypes.filter((type) => isControl({ type })).map((type) => row(type, [type])),
  ];
  const answered = new Set(replies.map(({ id }) => id));
  const kept = new Set(questions.map(({ id }) => id));
  const { ratings, choices } = scoreReplies(
    questions,
    replies.filter(({ id }) => kept.has(id)),
  );
  return {
    ratings,
    choices,
    participants: { consented: people.length, finished: having("finished").length, excluded: having("failed-checks") },
    people,
    uncovered: questions.filter(({ id }) => !answered.has(id)).length,
    rows: table.filter(({ answers }) => answers > 0),
  };
}

/** Alpha takes chance from the answers to all questions, so "Yes" must be one category wherever it stood in the list. */
function categoryOf({ question: { format, options }, letters }: Grade): string {
  return String(format === "yes_no" ? letters?.map((letter) => options[optionIndex(letter)]) : letters);
}

function medianSeconds(rows: readonly Reply[]): number {
  return median(rows, ({ responseMs }) => Number(responseMs) / 1000) ?? 0;
}
