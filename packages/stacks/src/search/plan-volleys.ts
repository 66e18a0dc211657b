import type { Random } from "@hvcr/schemas";
import type { StructureName } from "../causes/name-structure.js";
import type { BuildKind } from "../layout/builds.js";
import { NUDGE, PUSH } from "../throws/effects.js";
import { crossed, followed, guarded, joined, lone, type Proposer, shoved, stopped } from "./propose-volleys.js";

export interface Proposal {
  propose: Proposer;
  balls: number;
  /** A build that the layout must have. */
  needs?: BuildKind;
}

const pair = (propose: Proposer, needs?: BuildKind): Proposal => ({ propose, balls: 2, needs });

/** Two firm blows, each of which the other ball prevents. Close calls seldom leave room to cross. */
const CROSSING = pair(crossed("fells"));

/** The second ball mostly takes only the top, which is then preempted, while what lay under it has a single cause. */
const FOLLOWED_IN_PART = pair(followed("topples", "fells"));

/**
 * What makes each structure likely. A single cause is made to look like preemption, and overdetermination mostly like
 * joint causes, so that no one frame tells a structure from its twin.
 */
const PROPOSALS: Readonly<Record<StructureName, readonly Proposal[]>> = {
  "single-cause": [pair(followed("fells", "knocks")), pair(followed("topples", "knocks")), FOLLOWED_IN_PART],
  preemption: [pair(followed("fells", "tips")), pair(followed("fells", "drags")), FOLLOWED_IN_PART],
  overdetermination: [pair(shoved(PUSH), "wall"), pair(shoved(PUSH), "wall"), pair(joined("tips"))],
  "joint-causes": [pair(shoved(NUDGE), "wall")],
  prevention: [pair(stopped("drags")), pair(stopped("drags")), pair(stopped("tips"))],
  "double-prevention": [
    { propose: guarded("fells"), balls: 3 },
    { propose: guarded("topples"), balls: 3, needs: "tower" },
  ],
};

/**
 * The volleys that a video is to have. The first is to show its structure. They are drawn once for a video, and not for
 * each layout, or those that are easy to find would crowd out the rest.
 */
export function planVolleys(structure: StructureName, balls: number, random: Random): [Proposal, Proposal?] {
  // Where there is no second pair, a ball that only stopped another would leave too little to ask.
  const main = structure === "prevention" && balls < 4 ? CROSSING : random.pick(PROPOSALS[structure]);
  const left = balls - main.balls;
  if (left <= 0) return [main];
  if (left === 1) return [main, { propose: lone, balls: 1 }];
  // In prevention, one ball that is stopped already fells something.
  return [main, pair(stopped(structure === "prevention" ? "knocks" : random.pick(["knocks", "knocks", "drags"])))];
}
