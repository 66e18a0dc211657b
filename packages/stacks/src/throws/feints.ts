// A feint is a throw that looks like a blow in any one frame, and goes wide. Only its motion tells it from the blow.
import { add, along } from "@hvcr/physics-sim/vector";
import type { Random, Vector3 } from "@hvcr/schemas";
import { range } from "d3-array";
import { FPS } from "../laws.js";
import type { Layout } from "../layout/draw-layout.js";
import { gapTo } from "../layout/gap-to.js";
import { inFlight, type Shot, turned } from "./shots.js";
import type { Tactic } from "./tactics.js";

export type Intent = "blow" | "feint";

/** Metres by which a feint's aim is moved aside, and by which it must clear every block. */
const WIDE = [0.45, 0.85] as const;
const CLEARANCE = 0.14;

/** Seconds before and after it would have struck in which it must be clear. */
const PASSING = 0.3;

/** Sends a ball at another point instead. */
export type Turn = (shot: Shot, point: Vector3, random: Random) => Shot | undefined;

/**
 * Those of a tactic's throws that could be turned to pass their targets by, either as they are or so turned. Both are
 * drawn alike, so that a ball's size and start say nothing of which it is.
 */
export function meant(intent: Intent, tactic: Tactic, layout: Layout, turn: Turn = turned): Tactic {
  return (random) => {
    const blow = tactic(random);
    if (!blow) return undefined;
    const { point, heading } = blow.aim;
    const aside = add(point, along(heading + 90, random.sign() * random.between(...WIDE)));
    const wide = turn(blow, [...aside, point[2]], random);
    const passing = range(blow.aim.time - PASSING, blow.aim.time + PASSING, 1 / FPS);
    if (!wide || !passing.every((time) => isClear(wide, time, layout))) return undefined;
    return intent === "blow" ? blow : { ...wide, feintOf: blow };
  };
}

function isClear(shot: Shot, time: number, { blocks }: Layout): boolean {
  const { point } = inFlight(shot, time);
  return blocks.every((block) => gapTo(block, point) > shot.radius + CLEARANCE);
}
