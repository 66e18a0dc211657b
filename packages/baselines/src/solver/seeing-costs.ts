import type { Dataset } from "@hvcr/dataset";
import { type Cell, cellOf, type Grade, type Mark } from "@hvcr/eval/score";
import { isSetQuestion, optionIndex, type Scene, seeded } from "@hvcr/schemas";
import { groups, sort } from "d3-array";
import { solverQuestions } from "./explain-video.js";
import { optionsChosen } from "./solver-model.js";
import { toldObserver } from "./stacks/told-observer.js";

/** Accuracies on the same set questions. Their difference is what seeing costs. */
export interface SeeingCost {
  solver: Cell;
  /** An observer who is told each scene with a viewer's uncertainty, under other noise than the questions had to pass. */
  toldObserver: Cell;
}

/** For each level, the solver's accuracy on the set questions that it answered, beside the told observer's. */
export async function seeingCosts(dataset: Dataset, grades: readonly Grade[]): Promise<Record<string, SeeingCost>> {
  const sets = grades.filter(({ question }) => isSetQuestion(question));
  const told: Mark[] = [];
  for (const [videoId, own] of groups(sets, ({ question }) => question.videoId)) {
    const item = await dataset.item(videoId);
    const observer = toldObserver(item.scene as Scene, seeded(`told observer/${videoId}`));
    for (const { question, query } of solverQuestions(
      item,
      own.map((grade) => grade.question),
    )) {
      const chosen = optionsChosen((await observer(query)).right ?? [], question.options);
      told.push({ question, correct: String(chosen) === String(sort(question.answer.map(optionIndex))) });
    }
  }
  const levels = sort(new Set(sets.map(({ question }) => question.level)));
  const at = (level: unknown, marks: readonly Mark[]): Cell =>
    cellOf(marks.filter(({ question }) => question.level === level));
  return Object.fromEntries(levels.map((level) => [level, { solver: at(level, sets), toldObserver: at(level, told) }]));
}
