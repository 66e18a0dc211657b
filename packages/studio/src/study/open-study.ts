import { randomBytes } from "node:crypto";
import type { Dataset } from "@hvcr/dataset";
import { readEarlierRun } from "@hvcr/eval/run";
import type { RunSettings, Selection } from "@hvcr/eval/score";
import { FORMAT_VERSION, InputError } from "@hvcr/schemas";
import { chooseQuestions, poolOf } from "./choose-questions.js";
import { readStudy, type StoredStudy } from "./read-study.js";
import { STANDARD_CONSENT } from "./standard-consent.js";
import { StudyFolder } from "./study-folder.js";
import { StudyPlan } from "./study-plan.js";
import { readStudyRecord, type StudyRecord } from "./study-record.js";
import { divide, timeEstimator } from "./study-time.js";

export interface Design extends Pick<Selection, "split" | "scenario" | "setting" | "seed"> {
  /** Shown to those who finish. By default, a random one that the study keeps. */
  completionCode?: string;
  /** Your own consent form, as plain text with blank lines between paragraphs. The study keeps it. */
  consent?: string;
  /** Shares the study among people, in parts of about this many minutes. The study keeps them. */
  minutes?: number;
}

/** Starts a study in an empty folder, or continues the one there with the questions that it began with. */
export async function openStudy(dataset: Dataset, dir: string, design: Design): Promise<StudyFolder> {
  const { seed = "0", split, scenario, setting } = design;
  const filters = Object.entries({ split, scenario, setting }).flatMap(([name, values]) =>
    values ? [[name, values.toSorted().join()]] : [],
  );
  const settings = { model: "human", seed, ...Object.fromEntries(filters) };
  // This comes before the lock, so that a folder that holds something else is left untouched.
  await readEarlierRun(dir, settings);
  return StudyFolder.open(dir, dataset.dir, async () => {
    const stored = (await readStudyRecord(dir))
      ? await readStudy(dataset, dir)
      : await newStudy(dataset, dir, settings, design);
    return redesigned(stored, dataset, dir, design);
  });
}

async function newStudy(dataset: Dataset, dir: string, settings: RunSettings, design: Design): Promise<StoredStudy> {
  if ((await readEarlierRun(dir, settings)).rows.length > 0)
    throw new InputError(`${dir} has answers but no study.json, which says who was asked what`);
  const seed = String(settings.seed);
  const questions = chooseQuestions(await poolOf(dataset, await dataset.questions(), design), seed);
  const record: StudyRecord = {
    formatVersion: FORMAT_VERSION,
    completionCode: randomBytes(4).toString("hex").toUpperCase(),
    consent: STANDARD_CONSENT,
    participants: [],
  };
  return { settings, record, plan: new StudyPlan(questions, seed), rows: new Map() };
}

/** The consent form and the parts can change only until someone has agreed to take part. */
async function redesigned(stored: StoredStudy, dataset: Dataset, dir: string, design: Design): Promise<StoredStudy> {
  const { record, plan, settings } = stored;
  const { completionCode = record.completionCode, minutes } = design;
  const consent = design.consent?.replace(/\r\n?/g, "\n").trim() ?? record.consent;
  const dividesAnew = minutes !== undefined && minutes !== record.division?.minutes;
  const advice = "Leave it as it was, or choose another folder.";
  if (consent === "") throw new InputError("the consent form is empty");
  if (record.participants.length > 0 && consent !== record.consent)
    throw new InputError(`people in ${dir} have agreed to another consent form. ${advice}`);
  if (record.participants.length > 0 && dividesAnew) {
    const shape = record.division ? `in parts of ${record.division.minutes} minutes` : "whole";
    throw new InputError(`people in ${dir} have begun to take the study ${shape}. ${advice}`);
  }
  const { questions } = plan;
  const division = dividesAnew ? divide(questions, minutes, await timeEstimator(dataset, questions)) : record.division;
  return {
    ...stored,
    record: { ...record, completionCode, consent, division },
    plan: new StudyPlan(questions, String(settings.seed), division),
  };
}
