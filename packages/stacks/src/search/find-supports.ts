import type { ObjectId } from "@hvcr/schemas";
import { isTelling } from "../questions/set-questions.js";
import { thingsOf } from "../things.js";
import type { Worlds } from "../worlds/worlds.js";
import { allWithout } from "./screen.js";
import type { Stage } from "./stage.js";

/** How many blocks to try, and in how many replays the consequence of taking one away must look steady. */
const TRIES = 5;
const REPLAYS = 3;

/** The blocks that questions may take away: some that a blow reaches, and whose absence has a steady outcome. */
export function findSupports(worlds: Worlds, openers: readonly ObjectId[], { plan, random }: Stage): ObjectId[] {
  const reached = [[], ...openers.map((opener) => [opener])].flatMap((gone) => {
    const things = worlds.balls.flatMap((ball) => [...worlds.reach(ball, thingsOf(gone)).keys()]);
    return worlds.blocks.filter((block) => things.includes(block)).map((block) => [...gone, block]);
  });
  const tried = random.shuffle(reached).slice(0, TRIES * plan.supports);
  const supports = new Set<ObjectId>();
  const add = (suits: (gone: ObjectId[]) => boolean, total: number): void => {
    for (const gone of tried)
      if (supports.size < total && suits(gone) && worlds.lookSteady(allWithout(worlds, ...gone), REPLAYS))
        supports.add(gone.at(-1) as ObjectId);
  };
  add((gone) => isTelling(worlds, gone), plan.supports);
  // If every block that is offered mattered, its being offered would say so.
  add(() => true, 1);
  return [...supports];
}
