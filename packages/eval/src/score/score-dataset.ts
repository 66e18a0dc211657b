import { isDeepStrictEqual } from "node:util";
import { type Dataset, findFaults, rejectedVideos } from "@hvcr/dataset";
import { InputError, type Question } from "@hvcr/schemas";
import { trainBaseline } from "./baselines/baseline-replies.js";
import { checkVideos } from "./check-videos.js";
import { count } from "./formats/figures.js";
import { type GradeOptions, gradeReplies } from "./grade-replies.js";
import type { ReplySet } from "./replies/read-replies.js";
import { scopeReplies } from "./scope-replies.js";
import { scoreGrades } from "./score-replies.js";
import type { Scores } from "./scores.js";
import { type Selection, selectQuestions } from "./select-questions.js";
import { mixedWarning, servedModelsOf } from "./served-models.js";
import { withoutUnfinished } from "./unfinished-participants.js";

export interface ScoreOptions extends GradeOptions {
  select?: Selection;
  /** Leaves out the videos in which an audit finds a fault. */
  soundOnly?: boolean;
}

/** What was left out of a dataset, or could have been. */
export interface Scope {
  /** Videos that curation rejected, which are never scored. */
  rejectedVideos: number;
  /** Videos in which an audit finds a fault. They are scored unless `soundOnly` is set. */
  faultyVideos: number;
  soundOnly: boolean;
  /** People in a study who did not finish, or failed its attention checks. Their replies are not scored. */
  excludedParticipants: number;
}

export interface DatasetScores extends Scores, Scope {
  /** The names under which servers answered, where rows record them. */
  servedModels: string[];
  /** What the replier was told that a model under test is not, such as the scene itself. */
  told?: string;
}

/**
 * Scores runs or files of replies on a dataset, honouring its curation.
 *
 * @example
 * const { overall } = await scoreDataset(await openDataset("data"), [await readReplies("runs/gpt-4o")]);
 */
export async function scoreDataset(
  dataset: Dataset,
  given: readonly ReplySet[],
  options: ScoreOptions = {},
): Promise<DatasetScores> {
  const { all, sets, keep, scope } = await scopeDataset(dataset, given, options);
  const [run, ...others] = sets.flatMap((set) => set.run ?? []);
  const other = others.find(({ settings }) => !isDeepStrictEqual(settings, run?.settings));
  if (other)
    throw new InputError(
      `${run?.dir} and ${other.dir} have different settings, so they have no one score. To compare them, use compareRuns.`,
    );
  const { questions, replies } = scopeReplies(all, sets, keep);
  if (questions.length === 0) throw new InputError("The run was asked none of the selected questions.");
  const graded = gradeReplies(questions, replies, options);
  return {
    ...scoreGrades(questions, graded, trainBaseline("lookup", all)),
    ...scope,
    servedModels: servedModelsOf(replies),
    told: run?.settings.told?.toString(),
  };
}

export async function scopeDataset<T extends ReplySet>(
  dataset: Dataset,
  given: readonly T[],
  { select, soundOnly = false }: ScoreOptions,
): Promise<{ all: Question[]; sets: T[]; keep: (question: Question) => boolean; scope: Scope }> {
  const all = await dataset.questions();
  const sets = given.map((set) => withoutUnfinished(set, all));
  const rejected = await rejectedVideos(dataset);
  const faulty = new Set<string>();
  for await (const { videoId } of findFaults(dataset)) if (!rejected.has(videoId)) faulty.add(videoId);
  const excludedParticipants = sets.flatMap(({ run }) => run?.excludedParticipants ?? []).length;
  const without = new Set([...rejected, ...(soundOnly ? faulty : []), ...(select?.without ?? [])]);
  const selected = new Set(selectQuestions(all, { ...select, without }));
  await checkVideos(
    dataset,
    selected,
    sets.flatMap(({ replies }) => replies),
  );
  return {
    all,
    sets,
    keep: (question) => selected.has(question),
    scope: { rejectedVideos: rejected.size, faultyVideos: faulty.size, soundOnly, excludedParticipants },
  };
}

/** Sentences to print beside the scores. */
export function scopeNotes(scope: Scope & Partial<Pick<DatasetScores, "servedModels" | "told">>): string[] {
  const { rejectedVideos, faultyVideos, soundOnly, excludedParticipants, servedModels = [] } = scope;
  const faulty = soundOnly
    ? `Faulty videos left out: ${count(faultyVideos)}`
    : `Faulty videos in the dataset: ${count(faultyVideos)} (hvcr audit lists them; --sound-only leaves them out)`;
  return [
    ...mixedWarning(servedModels),
    ...(scope.told ? [`This replier is told ${scope.told}`] : []),
    ...(rejectedVideos ? [`Videos left out by curation: ${count(rejectedVideos)}`] : []),
    ...(faultyVideos ? [faulty] : []),
    ...(excludedParticipants
      ? [`Participants left out, who did not finish or failed the attention checks: ${count(excludedParticipants)}`]
      : []),
  ];
}
