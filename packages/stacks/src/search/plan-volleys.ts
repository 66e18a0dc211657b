import type { Random } from "@hvcr/schemas";
import type { StructureName } from "../causes/name-structure.js";
import type { BuildKind } from "../layout/builds.js";
import { NUDGE, PUSH } from "../throws/effects.js";
import { crossed, followed, guarded, joined, lone, type Proposer, shoved } from "./propose-volleys.js";

export interface Proposal {
  propose: Proposer;
  balls: number;
  /** A build that the layout must have. */
  needs?: BuildKind;
  /** Set for the volley that must show the video's structure. */
  structure?: StructureName;
}

const pair = (propose: Proposer, needs?: BuildKind): Proposal => ({ propose, balls: 2, needs });

const CROSSINGS = [
  pair(crossed("fells", "fells")),
  pair(crossed("fells", "fells")),
  pair(crossed("fells", "knocks")),
  pair(crossed("fells", "misses")),
];
const DUDS = [pair(followed("fells", "misses")), pair(followed("topples", "misses"), "tower")];
const BACKUPS = [
  pair(followed("fells", "fells")),
  pair(followed("topples", "fells"), "tower"),
  pair(followed("fells", "topples"), "tower"),
];

/**
 * What makes each structure likely. A single cause is made to look like preemption, and overdetermination mostly like
 * joint causes, so that no one frame tells a structure from its twin.
 */
const PROPOSALS: Readonly<Record<StructureName, readonly Proposal[]>> = {
  "single-cause": DUDS,
  preemption: BACKUPS,
  overdetermination: [pair(shoved(PUSH), "wall"), pair(shoved(PUSH), "wall"), pair(joined("fells", "fells"))],
  "joint-causes": [pair(shoved(NUDGE), "wall")],
  prevention: CROSSINGS,
  "double-prevention": [
    { propose: guarded("fells"), balls: 3 },
    { propose: guarded("topples"), balls: 3, needs: "tower" },
  ],
};

/**
 * The volleys that a video is to have, in the order in which they are sought. They are drawn once for a video, and not
 * for each layout, or those that are easy to find would crowd out the rest.
 */
export function planVolleys(structure: StructureName, balls: number, random: Random): Proposal[] {
  const main: Proposal = { ...random.pick(PROPOSALS[structure]), structure };
  const left = balls - main.balls;
  if (left <= 0) return [main];
  if (left === 1) return [main, { propose: lone, balls: 1 }];
  // Few layouts have room for a crossing, so that is sought first.
  return structure === "prevention" ? [main, random.pick([...DUDS, ...BACKUPS])] : [random.pick(CROSSINGS), main];
}
