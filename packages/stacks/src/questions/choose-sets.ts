import type { ObjectId, Random } from "@hvcr/schemas";
import { cross } from "d3-array";
import { idsOf, NOTHING, thingsOf } from "../things.js";
import type { Reliance, Worlds } from "../worlds/worlds.js";
import { isTelling, type SetQuestion, saving, without } from "./set-questions.js";

const LEAST_SETS = 3;

/** The share of videos that ask what would have saved a block even though they have enough other questions. */
const SAVING_SHARE = 0.4;

/** What a scene's questions may be about. */
export interface Subjects {
  /** For each volley that has any, the balls without which another has a blow to deal that the video does not show. */
  openers: ObjectId[][];
  /** The blocks that may be taken away. */
  supports: ObjectId[];
  /** The block whose structure was sought. */
  focus: ObjectId;
}

/**
 * Chooses a video's set questions among those that pass a test. Those come first that leave the most to be imagined.
 * @returns Nothing if too few pass.
 */
export function chooseSets(
  worlds: Worlds,
  { openers, supports, focus }: Subjects,
  passes: (reliances: Reliance[]) => boolean,
  random: Random,
): SetQuestion[] | undefined {
  const { fallen } = worlds.outcome();
  const chosen: SetQuestion[] = [];
  const isAsked = ({ kind, subjects }: SetQuestion): boolean =>
    chosen.some((other) => other.kind === kind && thingsOf(other.subjects) === thingsOf(subjects));
  const changesNothing = ({ kind, answer }: SetQuestion): boolean => answer === (kind === "saving" ? NOTHING : fallen);
  // "It makes no difference" is the easiest guess, so it is right at most once while there is any choice.
  const isFresh = (question: SetQuestion): boolean => !(changesNothing(question) && chosen.some(changesNothing));
  const isNew = (question: SetQuestion): boolean =>
    isFresh(question) && !chosen.some(({ kind, answer }) => kind === question.kind && answer === question.answer);

  function take(candidates: readonly SetQuestion[], total: number, suits = isNew): void {
    for (const question of candidates)
      if (chosen.length < total && !isAsked(question) && suits(question) && passes(question.reliances))
        chosen.push(question);
  }
  const removing = (removals: readonly ObjectId[][]): SetQuestion[] =>
    random.shuffle(removals).map((gone) => without(worlds, gone));
  const alone = (things: readonly ObjectId[]): ObjectId[][] => things.map((thing) => [thing]);

  const [first = [], second = []] = openers;
  take(removing(cross(first, second)), 1);
  for (const balls of openers) take(removing(alone(balls)), chosen.length + 1, isFresh);
  take(removing(alone(openers.flat())), LEAST_SETS);
  if (chosen.length === 0) return undefined;

  const asksSaving = random.between(0, 1) < SAVING_SHARE;
  const withSupports = cross([[], ...alone(openers.flat())], supports, (gone, support) => [...gone, support]);
  const telling = removing(withSupports.filter((gone) => isTelling(worlds, gone)));
  const savings = random
    .shuffle(idsOf(fallen))
    .sort((a, b) => Number(b === focus) - Number(a === focus))
    .map((block) => saving(worlds, block, [...worlds.balls, ...supports]));
  take(telling, LEAST_SETS - Number(asksSaving));
  if (asksSaving || chosen.length < LEAST_SETS) take(savings, chosen.length + 1);

  const plain = removing([...withSupports.filter((gone) => gone.length > 1), ...alone(worlds.balls)]);
  for (const suits of [isNew, isFresh, () => true]) take([...telling, ...plain], LEAST_SETS, suits);
  return chosen.length >= LEAST_SETS ? chosen : undefined;
}
