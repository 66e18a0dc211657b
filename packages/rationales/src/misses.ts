import { gapAt, type Rollout } from "@hvcr/physics-sim";
import type { ObjectId, Vector3 } from "@hvcr/schemas";
import { distance, subtract } from "@hvcr/schemas/vector";
import { hitsIn, involves, isUnderWay } from "./hits.js";
import type { Miss } from "./rationale.js";

/** Object widths. A wider miss is no near miss, and any narrower one may be the mover's aim. */
export const [NEAR, NARROW] = [1.5, 1.1];
/** Object widths. A thing that closes in by less than this was never coming. */
export const LEAST_APPROACH = 0.5;
/** Seconds before and after a miss within which two paths may cross, and the least delay that is worth stating. */
const [CROSSING_WINDOW, LEAST_DELAY] = [1.2, 0.1];

/**
 * How a moving object passes a thing that it never touches, or nothing if it does not close in on it.
 *
 * @param until The last frame that is looked at.
 */
export function missOf(
  rollout: Rollout,
  object: ObjectId,
  other: ObjectId,
  until = rollout.lastFrame,
): Miss | undefined {
  const start = rollout.findFrame((frame) => isUnderWay(rollout, object, frame));
  if (start === undefined || start >= until || rollout.isRemoved(other)) return undefined;
  if (rollout.firstContact(object, other) !== undefined) return undefined;
  const gaps = frames(start, rollout.lastFrame).map((frame) => gapAt(rollout, object, other, frame));
  const metres = Math.min(...gaps);
  // Within a millimetre, so that an object which creeps to a stop has arrived.
  const frame = start + gaps.findIndex((gap) => gap < metres + 0.001);
  // A blocker that is far too early may have crossed before it is first seen to move.
  const isCrossing = metres < NARROW * rollout.width && isUnderWay(rollout, other, frame);
  const closesIn = (gaps[0] as number) - metres >= LEAST_APPROACH * rollout.width;
  if (frame > until || metres === 0 || !(closesIn || isCrossing)) return undefined;
  // One that is turned back by a hit was stopped, and did not miss.
  if (hitsIn(rollout).some((hit) => involves(hit, object) && Math.abs(hit.frame - frame) <= 1)) return undefined;
  const miss = { object, other, frame, metres };
  return { ...miss, ...(frame === start ? { manner: "past" } : mannerOf(rollout, miss)) };
}

function mannerOf(
  rollout: Rollout,
  { object, other, frame, metres }: Omit<Miss, "manner">,
): Pick<Miss, "manner" | "seconds"> {
  if (frame === rollout.lastFrame && isUnderWay(rollout, object, frame)) return { manner: "unfinished" };
  const mayCross = metres < NEAR * rollout.width && isUnderWay(rollout, other, frame);
  const seconds = mayCross ? delayAtCrossing(rollout, object, other, frame) : undefined;
  if (seconds) return { manner: seconds > 0 ? "late" : "early", seconds: Math.abs(seconds) };

  const here = placeOf(rollout, object, frame);
  const [x, y, z] = subtract(placeOf(rollout, other, frame), here);
  if (Math.abs(z) > Math.hypot(x, y) && !rollout.scenery(other)) return { manner: z > 0 ? "below" : "above" };
  const { fps } = rollout.scene;
  const [dx, dy] = subtract(here, placeOf(rollout, object, Math.max(0, frame - fps)));
  const isAhead = dx * x + dy * y > Math.abs(dx * y - dy * x);
  return { manner: isAhead && !isUnderWay(rollout, object, frame + Math.ceil(fps / 2)) ? "short" : "wide" };
}

/** Seconds by which an object gets to the place where two paths cross after the other, if they do cross near a frame. */
function delayAtCrossing(rollout: Rollout, object: ObjectId, other: ObjectId, frame: number): number | undefined {
  const { fps } = rollout.scene;
  const reach = Math.round(CROSSING_WINDOW * fps);
  const near = frames(Math.max(0, frame - reach), Math.min(rollout.lastFrame, frame + reach));
  let [least, delay] = [rollout.width / 4, 0];
  for (const own of near) {
    for (const theirs of near) {
      const apart = distance(placeOf(rollout, object, own), placeOf(rollout, other, theirs));
      if (apart < least) [least, delay] = [apart, (own - theirs) / fps];
    }
  }
  return Math.abs(delay) >= LEAST_DELAY ? delay : undefined;
}

const frames = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

function placeOf(rollout: Rollout, id: ObjectId, frame: number): Vector3 {
  return (rollout.scenery(id) ?? rollout.pose(id, frame)).position;
}
