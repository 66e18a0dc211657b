import { existsSync } from "node:fs";
import { type Dataset, rejectedVideos } from "@hvcr/dataset";
import { type Selection, selectQuestions } from "@hvcr/eval/score";
import { InputError, isJudgment, QUESTION_TYPES, type Question, type QuestionType, seeded } from "@hvcr/schemas";
import { group } from "d3-array";

/** Siblings belong together: a person sees only one of them. */
export const unitOf = ({ familyId, videoId }: Question): string => familyId ?? videoId;

/**
 * The paper's design: for each scenario and each type of question, one video with all its questions of that type. No
 * video serves twice. On contrast data a family takes the place of a video, and one with pairs of that type is preferred.
 * Where there are judgments, the study asks all of those and nothing else, since a correlation needs many clips.
 */
export function chooseQuestions(pool: readonly Question[], seed: string): Question[] {
  if (pool.some(isJudgment)) return pool.filter(isJudgment);
  const strata = [...group(pool, ({ split, scenario }) => `${split}/${scenario}`).values()];
  const types = seeded(`${seed}/types`).shuffle(Object.keys(QUESTION_TYPES) as QuestionType[]);
  let turn = 0;
  return strata.flatMap((members) => {
    const units = seeded(`${seed}/${members[0]?.split}/${members[0]?.scenario}`).shuffle([
      ...group(members, unitOf).values(),
    ]);
    // Where a scenario has too few videos for all eight, the next one starts with the types that it left out.
    const order = types.map((_, place) => types[(turn + place) % types.length]);
    turn += Math.min(units.length, types.length);
    return order.flatMap((type) => {
      const having = (paired: boolean): number =>
        units.findIndex((unit) => unit.some((question) => question.type === type && (!paired || question.pairId)));
      const place = having(true) >= 0 ? having(true) : having(false);
      return place < 0
        ? []
        : units
            .splice(place, 1)
            .flat()
            .filter((question) => question.type === type);
    });
  });
}

/** Questions with a video that curation has kept. As in the paper, the basic setting; contrast data has too few of those. */
export async function poolOf(dataset: Dataset, all: readonly Question[], design: Selection): Promise<Question[]> {
  const watchable = all.filter(({ video }) => video !== null && existsSync(dataset.resolve(video)));
  if (watchable.length === 0) throw new InputError(`${dataset.dir} has no videos to show to people`);
  const { split, scenario, setting } = design;
  const pool = selectQuestions(watchable, { split, scenario, setting, without: await rejectedVideos(dataset) });
  const narrowed = (questions: Question[], keep: (question: Question) => boolean): Question[] =>
    questions.some(keep) ? questions.filter(keep) : questions;
  const ofSplit = split ? pool : narrowed(pool, (question) => question.split === "synthetic");
  return setting
    ? ofSplit
    : narrowed(ofSplit, (question) => question.setting === "basic" || question.familyId !== undefined);
}
