import type { Random, SceneObject } from "@hvcr/schemas";
import { cross } from "d3-array";
import type { StructureName } from "../causes/name-structure.js";
import type { BuildKind } from "../layout/builds.js";
import { type Effect, NUDGE, PUSH } from "../throws/effects.js";
import type { Intent } from "../throws/feints.js";
import type { Way } from "../throws/shots.js";
import { DIRECT, LOBBED } from "../throws/tactics.js";
import { drawShot } from "./draw-shot.js";
import { aimed } from "./find-blows.js";
import { crossed, followed, guarded, lone, type Proposer, shoved, stopped } from "./propose-volleys.js";
import type { Stage } from "./stage.js";

export interface Proposal {
  propose: Proposer;
  balls: number;
  /** Whether some blocks of a layout offer it a target. */
  suits: Suits;
}

type Suits = (blocks: readonly SceneObject[], stage: Stage) => boolean;

const any: Suits = (blocks) => blocks.length > 0;
const openTo =
  (effect: Effect, way: Way = "thrown"): Suits =>
  (blocks, stage) =>
    any(blocks, stage) &&
    drawShot(aimed(effect, way === "thrown" ? LOBBED : DIRECT, blocks, stage, way), [], stage) !== undefined;
const having =
  (wanted: BuildKind): Suits =>
  (blocks, { layout }) =>
    layout.builds.some((build) => build.kind === wanted && build.blocks.every((block) => blocks.includes(block)));

const pair = (propose: Proposer, suits = any): Proposal => ({ propose, balls: 2, suits });
const stopping = (effect: Effect, intent?: Intent): Proposal => pair(stopped(effect, intent), openTo(effect));

/**
 * What a ball that bears on no other does, and how it sets off. The balls of a pair are always thrown, or the way in
 * which they start would tell their parts. A drop is seldom at rest in time, so it is tried only for a first volley.
 */
const LATER: readonly [Effect, Way][] = [
  ["fells", "thrown"],
  ["topples", "thrown"],
  ["fells", "rolled"],
  ["topples", "rolled"],
];
const FIRST: typeof LATER = [...LATER, ["fells", "dropped"], ["fells", "dropped"], ["fells", "dropped"]];

function alone([effect, way]: [Effect, Way]): Proposal {
  return { propose: lone(effect, way), balls: 1, suits: openTo(effect, way) };
}

/** A lead and its follower, which would take as much as the lead or less. One that took more would show it in the video. */
const FOLLOWINGS: readonly [Effect, Effect][] = [
  ["fells", "fells"],
  ["topples", "fells"],
  ["topples", "topples"],
];

/** Two blows that cross. Close calls seldom leave room for that. */
const CROSSINGS: readonly [Effect, Effect][] = [
  ["drags", "fells"],
  ["drags", "topples"],
  ["topples", "fells"],
  ["topples", "topples"],
];

/** What a ball that is stopped would have done, where that is to be the video's structure. */
const PREVENTED: readonly Effect[] = ["drags", "drags", "tips"];

/** The same for a second pair. Drags are the hardest to foresee, but if most were drags, that would be a short cut. */
const HARD: readonly Effect[] = ["drags", "drags", "drags", "drags", "knocks", "knocks", "tips", "tips"];

/** What makes each structure likely. A single cause is preemption whose follower is a feint, so no one frame tells them apart. */
const PROPOSALS: Readonly<Record<StructureName, readonly Proposal[]>> = {
  "single-cause": FOLLOWINGS.map((blows) => pair(followed(...blows, "feint"))),
  preemption: FOLLOWINGS.map((blows) => pair(followed(...blows, "blow"))),
  overdetermination: [pair(shoved(PUSH), having("wall"))],
  "joint-causes": [pair(shoved(NUDGE), having("wall"))],
  prevention: cross(CROSSINGS, ["blow", "feint"] as const, (blows, intent) =>
    pair(crossed(...blows, intent), openTo(blows[0])),
  ),
  "double-prevention": [
    { propose: guarded("fells"), balls: 3, suits: any },
    { propose: guarded("topples"), balls: 3, suits: having("tower") },
  ],
};

export interface VolleyPlan {
  /** In the order in which they are searched for. */
  proposals: [Proposal, Proposal?];
  /** The one that is to give the video its structure. */
  main: Proposal;
}

/**
 * The volleys that a video is to have. They are drawn once for a video, and not for each layout, or those that are easy
 * to find would crowd out the rest.
 */
export function planVolleys(structure: StructureName, balls: number, random: Random): VolleyPlan {
  // Two balls seldom find room to cross beside others, so there a ball is stopped by one that is bound for nothing. Its
  // twin, a feint that is stopped, is in the same video if there is room, and otherwise in half of the single causes.
  // A later volley must keep out of an earlier one's way, which shows, so a blow comes second as often as a feint.
  const prevented = random.pick(PREVENTED);
  const [blow, feint] = [stopping(prevented, "blow"), stopping(prevented, "feint")];
  const opening = alone(random.pick(FIRST));
  if (structure === "prevention" && balls === 4)
    return { main: blow, proposals: random.sign() > 0 ? [blow, feint] : [feint, blow] };
  if (structure === "prevention" && balls === 3) return { main: blow, proposals: [opening, blow] };
  if (structure === "single-cause" && balls === 3 && random.sign() > 0)
    return { main: opening, proposals: [opening, feint] };

  const main = random.pick(PROPOSALS[structure]);
  const left = balls - main.balls;
  if (left <= 0) return { main, proposals: [main] };
  return { main, proposals: [main, left === 1 ? alone(random.pick(LATER)) : stopping(random.pick(HARD))] };
}
