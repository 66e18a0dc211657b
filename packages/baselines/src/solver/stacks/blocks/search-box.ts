import { radians, type Vector2 } from "@hvcr/schemas";
import { greatest, range, sort } from "d3-array";
import { type Box, enlarged, pointOn } from "../box.js";
import type { View } from "../view.js";

interface ScoredBox {
  box: Box;
  score: number;
}

/** A box looks the same after a quarter turn. */
const YAWS = range(0, 90, 15).map(radians);
/** Metres: about the height of a block or a platform. */
const START_HEIGHT = 0.55;
/** How many of the rough searches are carried on. */
const FINALISTS = 3;
/** Pixels: the steps at which the rough searches and the others end. */
const LAST_STEP = { rough: 2, fine: 0.3 };
/** Pixels: the first step of the others, which carries a face past whatever hides a part of its box. */
const LEAP = 24;

type Move = (box: Box, metres: number) => Box;

function pushSide(along: number, across: number): Move {
  return (box, metres) => {
    const [x, y] = pointOn(box, (along * metres) / 2, (across * metres) / 2);
    return {
      ...box,
      x,
      y,
      length: box.length + Math.abs(along) * metres,
      depth: box.depth + Math.abs(across) * metres,
    };
  };
}

const turn: Move = (box, metres) => ({ ...box, yaw: box.yaw + (2 * metres) / Math.max(box.length, box.depth) });
const PUSHES: Move[] = [
  pushSide(1, 0),
  pushSide(-1, 0),
  pushSide(0, 1),
  pushSide(0, -1),
  (box, metres) => ({ ...box, top: box.top + metres }),
  (box, metres) => ({ ...box, base: box.base - metres }),
];
const SINGLES = [...PUSHES, turn];
/** A box that is partly hidden has narrow ridges in its score, which no single move can follow. */
const DOUBLES = SINGLES.flatMap((first, at) =>
  SINGLES.slice(0, at).flatMap((second) =>
    [1, -1].map(
      (sign): Move =>
        (box, metres) =>
          second(first(box, metres), sign * metres),
    ),
  ),
);

/**
 * The box on the floor that scores best, by pattern searches from cubes of every yaw. One picture cannot tell it from a
 * smaller one that is nearer and higher.
 * @param seeds Where the cubes start, and their widths, in pixels.
 */
export function searchBox(
  score: (box: Box) => number,
  seeds: readonly { pixel: Vector2; width: number }[],
  view: View,
): Box {
  function climb(start: Box, moves: readonly Move[], firstStep: number, lastStep: number): ScoredBox {
    const pixel = 1 / view.pixelsPerMetre([start.x, start.y, start.base]);
    let best = { box: start, score: score(start) };
    const improves = (move: Move, metres: number): boolean => {
      const box = move(best.box, metres);
      const trial = { box, score: score(box) };
      if (!(trial.score > best.score + 0.01)) return false;
      best = trial;
      return true;
    };
    for (let step = firstStep; step >= lastStep; ) {
      const before = best;
      for (const move of moves) for (const sign of [1, -1]) while (improves(move, sign * step * pixel));
      if (best.score - before.score < step) step /= 2;
    }
    return best;
  }

  const rough = seeds.flatMap(({ pixel, width }) => {
    const side = width / view.pixelsPerMetre(view.toLevel(pixel, 0));
    const top = START_HEIGHT;
    const [x, y] = view.toLevel(pixel, top / 2);
    const cube = { x, y, length: side, depth: side, base: 0, top };
    return YAWS.map((yaw) => climb({ ...cube, yaw }, SINGLES, width / 4, LAST_STEP.rough));
  });
  const finalists = sort(rough, (each) => -each.score).slice(0, FINALISTS);
  const fine = finalists.map(({ box }) => climb(box, [...SINGLES, ...DOUBLES], LEAP, LAST_STEP.fine));
  const best = greatest(fine, (each) => each.score) as ScoredBox;
  return enlarged(best.box, view.height / (view.height - best.box.base), view.height);
}
