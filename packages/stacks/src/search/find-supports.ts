import type { ObjectId } from "@hvcr/schemas";
import { sort } from "d3-array";
import { luckyGuesses } from "../questions/guesses.js";
import { isTelling, without } from "../questions/set-questions.js";
import { NOTHING, thingsOf } from "../things.js";
import type { Worlds } from "../worlds/worlds.js";
import { allWithout } from "./screen.js";
import type { Stage } from "./stage.js";

/** How many removals to try, and in how many replays the consequence of one must look steady. */
const TRIES = 10;
const REPLAYS = 4;

/** The blocks that questions may take away: some that a blow reaches or that keep others up, with a steady outcome. */
export function findSupports(worlds: Worlds, openers: readonly ObjectId[], { plan, random }: Stage): ObjectId[] {
  const { balls, blocks } = worlds;
  const props = blocks.filter((block) => worlds.outcome(thingsOf([...balls, block])).fallen !== NOTHING);
  const removals = [[], ...openers.map((opener) => [opener])].flatMap((gone) => {
    const reached = balls.flatMap((ball) => [...worlds.reach(ball, thingsOf(gone)).keys()]);
    const matters = (block: ObjectId): boolean => reached.includes(block) || (gone.length > 0 && props.includes(block));
    return blocks.filter(matters).map((block) => [...gone, block]);
  });
  const tried = sort(
    random.shuffle(removals).slice(0, TRIES),
    (gone) => luckyGuesses(worlds, without(worlds, gone)).length > 0,
  );
  const supports = new Set<ObjectId>();
  const isFit = (gone: ObjectId[]): boolean =>
    isTelling(worlds, gone) && worlds.lookSteady(allWithout(worlds, ...gone), REPLAYS);
  for (const gone of tried)
    if (supports.size < Math.max(plan.supports - 1, 1) && isFit(gone)) supports.add(gone.at(-1) as ObjectId);
  // If every block that is offered mattered, its being offered would say so. So any other joins them, if there is room.
  const others = random.shuffle(blocks.filter((block) => !supports.has(block) && !props.includes(block)));
  return [...supports, ...others.slice(0, 1)].slice(0, plan.supports);
}
