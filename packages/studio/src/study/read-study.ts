import type { Dataset } from "@hvcr/dataset";
import { readEarlierRun } from "@hvcr/eval/run";
import { gradeReplies, type RunSettings, readReplies } from "@hvcr/eval/score";
import { InputError, type Question, type Reply } from "@hvcr/schemas";
import { group } from "d3-array";
import { StudyPlan } from "./study-plan.js";
import { readStudyRecord, type StudyRecord } from "./study-record.js";

/** All that a study's folder holds. */
export interface StoredStudy {
  settings: RunSettings;
  record: StudyRecord;
  plan: StudyPlan;
  /** By participant, in the order of answering. */
  rows: Map<string, Reply[]>;
}

/** Reads a study without changing it, so its server may be running. */
export async function readStudy(dataset: Dataset, dir: string): Promise<StoredStudy> {
  const record = await readStudyRecord(dir);
  const settings = record && (await readReplies(dir)).run?.settings;
  if (!record || !settings) throw new InputError(`${dir} holds no study`);
  const { questionIds, rows } = await readEarlierRun(dir, settings);
  const questions = plannedQuestions(await dataset.questions(), questionIds, dir);
  // This refuses answers to questions whose words have changed since.
  gradeReplies(questions, rows);
  return {
    settings,
    record,
    plan: new StudyPlan(questions, String(settings.seed), record.division),
    rows: group(rows, ({ participant = "" }) => participant),
  };
}

function plannedQuestions(all: readonly Question[], ids: readonly string[], dir: string): Question[] {
  const byId = new Map(all.map((question) => [question.id, question]));
  return ids.map((id) => {
    const question = byId.get(id);
    if (!question) throw new InputError(`${dir} holds a study of another dataset. Choose another folder.`);
    return question;
  });
}
