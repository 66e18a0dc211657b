import { basename, resolve } from "node:path";
import type { Dataset } from "@hvcr/dataset";
import { InputError } from "@hvcr/schemas";
import { deviation } from "d3-array";
import { trainBaseline } from "../score/baselines/baseline-replies.js";
import { cellOf, type Mark, shareOf } from "../score/cell.js";
import { incompleteWarning } from "../score/formats/format-scores.js";
import { gradeReplies } from "../score/grade-replies.js";
import { narrowReplies } from "../score/narrow-replies.js";
import { pairedDifference } from "../score/paired-difference.js";
import { prepareScoring, type ScoreOptions } from "../score/prepare-scoring.js";
import type { ReplySet } from "../score/replies/read-replies.js";
import { scoreNotes } from "../score/score-dataset.js";
import { scoreGrades } from "../score/score-replies.js";
import { mixedWarning, servedModelsOf } from "../score/served-models.js";
import type { ComparedRun, Comparison, MeasureScore } from "./comparison.js";
import { type Measure, measuresOf } from "./measures.js";

/** The replies of one model under one condition. */
export interface RunGroup {
  model: string;
  condition: string;
  /** A repeat may be in several parts, which answer different questions. */
  repeats: ReplySet[][];
}

/**
 * Scores several models and conditions side by side, with the spread over repeats, and with what each model gains
 * over its first condition.
 *
 * @example
 * const sets = await Promise.all(["runs/frames", "runs/events"].map((path) => readReplies(path)));
 * console.log(formatComparisons([await compareRuns(dataset, groupRuns(sets))], "markdown"));
 */
export async function compareRuns(
  dataset: Dataset,
  groups: readonly RunGroup[],
  options: ScoreOptions = {},
): Promise<Comparison> {
  const given = groups.flatMap(({ repeats }) => repeats.flat());
  const { all, sets, keep, exclusions } = await prepareScoring(dataset, given, options);
  const prepared = new Map(given.map((set, place) => [set, sets[place] as ReplySet]));
  const [lookup, measures] = [trainBaseline("lookup", all), measuresOf(all)];
  const [warnings, notes]: [string[], string[]] = [[], scoreNotes(exclusions)];
  const firstConditions = new Map<string, { condition: string; marks: Mark[][][] }>();

  const runs = groups.map(({ model, condition, repeats }): ComparedRun => {
    const name = [model, condition].filter(Boolean).join(", ");
    const scored = repeats.map((parts, place) => {
      const own = parts.map((set) => prepared.get(set) as ReplySet);
      const { questions, replies } = narrowReplies(all, own, keep);
      if (questions.length === 0) throw new InputError(`${name} was asked none of the selected questions.`);
      const graded = gradeReplies(questions, replies, options);
      const scores = scoreGrades(questions, graded, lookup);
      const warning = incompleteWarning(scores);
      if (warning) warnings.push(`${name}${repeats.length > 1 ? `, repeat ${place + 1},` : ""} is ${warning}`);
      return { grades: graded.grades, scores };
    });
    notes.push(...notesOn(name, repeats.flat()));

    const marks = measures.map(({ marksOf }) => scored.map(({ grades }) => marksOf(grades)));
    const first = firstConditions.get(model);
    if (!first) firstConditions.set(model, { condition, marks });
    const figures = measures.flatMap((measure, place) => {
      const own = marks[place]?.filter((repeat) => repeat.length > 0) ?? [];
      if (own.length === 0) return [];
      const gain = pairedDifference(own.flat(), first?.marks[place]?.flat() ?? [], measure.unitOf);
      const figure = measureScore(own, measure);
      return [
        [measure.key, first && gain.shared > 0 ? { ...figure, gain: { ...gain, over: first.condition } } : figure],
      ];
    });
    return { model, condition, figures: Object.fromEntries(figures), repeats: scored.map(({ scores }) => scores) };
  });
  const used = measures.filter(({ key }) => runs.some(({ figures }) => key in figures));
  const name = basename(resolve(dataset.dir));
  return { dataset: name, measures: used.map(({ key, label }) => ({ key, label })), runs, warnings, notes };
}

function measureScore(repeats: readonly Mark[][], { unitOf }: Measure): MeasureScore {
  const { accuracy, interval } = cellOf(repeats.flat());
  const byRepeat = repeats.map((marks) => shareOf(marks, ({ correct }) => correct).share);
  const total = new Set(repeats.flat().map(({ question }) => unitOf(question))).size;
  return { accuracy, interval, total, byRepeat, spread: deviation(byRepeat) ?? null };
}

function notesOn(name: string, sets: readonly ReplySet[]): string[] {
  const served = servedModelsOf(sets.flatMap(({ replies }) => replies));
  const told = sets[0]?.run?.settings.told;
  return [...mixedWarning(served, `the replies of ${name}`), ...(told ? [`${name} is told ${told}`] : [])];
}
