import type { ObjectId, Random } from "@hvcr/schemas";
import { cross } from "d3-array";
import { idsOf, NOTHING, thingsOf } from "../things.js";
import type { Reliance, Worlds } from "../worlds/worlds.js";
import { type SetQuestion, saving, without } from "./set-questions.js";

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
 * Two of a kind share an answer only for want of others, so "none" and "what fell anyway" are seldom right twice.
 *
 * @returns Nothing if too few pass.
 */
export function chooseSets(
  worlds: Worlds,
  { openers, supports, focus }: Subjects,
  passes: (reliances: Reliance[]) => boolean,
  random: Random,
): SetQuestion[] | undefined {
  const chosen: SetQuestion[] = [];
  const isNew = ({ kind, answer }: SetQuestion): boolean =>
    !chosen.some((other) => other.kind === kind && other.answer === answer);
  const take = (candidates: readonly SetQuestion[], total: number, suits = isNew): void => {
    for (const question of candidates)
      if (chosen.length < total && !chosen.includes(question) && suits(question) && passes(question.reliances))
        chosen.push(question);
  };
  const removing = (removals: readonly ObjectId[][]): SetQuestion[] =>
    random.shuffle(removals).map((gone) => without(worlds, gone));

  const [first = [], second = []] = openers;
  const alone = (things: readonly ObjectId[]): ObjectId[][] => things.map((thing) => [thing]);
  const withSupports = cross([[], ...alone(openers.flat())], supports, (gone, support) => [...gone, support]);
  const fallen = random
    .shuffle(idsOf(worlds.outcome().fallen))
    .sort((a, b) => Number(b === focus) - Number(a === focus));
  const savings = fallen.map((block) => saving(worlds, block, [...worlds.balls, ...supports]));
  const asksSaving = random.between(0, 1) < SAVING_SHARE;

  take(removing(cross(first, second)), LEAST_SETS - 1);
  take(removing(alone(openers.flat())), LEAST_SETS);
  if (chosen.length === 0) return undefined;
  const telling = removing(withSupports.filter((gone) => isTelling(worlds, gone)));
  take(telling, LEAST_SETS - Number(asksSaving));
  if (asksSaving || chosen.length < LEAST_SETS) take(savings, chosen.length + 1);
  const others = withSupports.filter((gone) => gone.length > 1 && !isTelling(worlds, gone));
  const rest = [
    ...telling,
    ...removing([...others, ...alone(worlds.balls.filter((ball) => !openers.flat().includes(ball)))]),
  ];
  take(rest, LEAST_SETS);
  take(rest, LEAST_SETS, () => true);
  return chosen.length >= LEAST_SETS ? chosen : undefined;
}

/**
 * Whether taking away a block, which is the last of some things, changes the fate of another. What becomes of a build
 * that no ball reaches can be worked out from a still picture, so that counts only when a ball is taken away too.
 */
export function isTelling(worlds: Worlds, gone: readonly ObjectId[]): boolean {
  const [block, balls] = [gone.at(-1) as ObjectId, gone.slice(0, -1)];
  if (balls.length === 0 && !worlds.balls.some((ball) => worlds.reach(ball).has(block))) return false;
  const changed = worlds.outcome(thingsOf(gone)).fallen ^ worlds.outcome(thingsOf(balls)).fallen;
  return (changed & ~thingsOf([block])) !== NOTHING;
}
