import { along } from "@hvcr/physics-sim/vector";
import type { Random } from "@hvcr/schemas";
import { max, min, range } from "d3-array";
import { type Box, type Build, standsApart } from "./builds.js";

/** Where a build's origin is on the platform, in metres, and the heading of its length, in degrees. */
export interface Place {
  x: number;
  y: number;
  turn: number;
}

/** Metres between neighbouring builds, by which they stand before and behind each other, and of free platform on a side. */
const GAP = [0.2, 0.55] as const;
const STAGGER = 0.35;
const LEDGE = [0.02, 0.45] as const;

/** Metres more between a build that stands apart and its neighbour, which leaves room beyond the platform's ledge. */
const APART = 0.55;

/** Metres. Seen from above, a build lies within discs of this radius along its length. */
const HALF_WIDTH = 0.3;

type Point = [x: number, y: number];

/**
 * Places builds from left to right, and fits a platform round them, with its middle at the origin. The ledges are of
 * any width, so a block that is knocked over may fall or stay.
 */
export function arrange(builds: readonly Build[], random: Random): { places: Place[]; length: number; depth: number } {
  const places: Place[] = [];
  const spines: Point[][] = [];
  for (const [at, build] of builds.entries()) {
    const outward = at === 0 ? 180 : 0;
    const turn = build.edge === undefined ? random.pick([0, 180]) + random.between(-45, 45) : outward;
    const y = random.between(-STAGGER, STAGGER);
    const isApart = builds.slice(Math.max(at - 1, 0), at + 1).some(standsApart);
    const apart = 2 * HALF_WIDTH + random.between(...GAP) + (isApart ? APART : 0);
    const own = spineOf(build, { x: 0, y, turn });
    const clearing = ([ownX, ownY]: Point, [x, otherY]: Point): number =>
      x - ownX + (isApart ? apart : Math.sqrt(Math.max(apart ** 2 - (ownY - otherY) ** 2, apart ** 2 / 4)));
    const x = max(own, (point) => max(spines.flat(), (other) => clearing(point, other))) ?? 0;
    places.push({ x, y, turn });
    spines.push(spineOf(build, { x, y, turn }));
  }

  const taken = spines.filter((_, at) => !standsApart(builds[at] as Build)).flat();
  const [first, last] = [0, builds.length - 1].map((at) => {
    const [{ edge }, { x, turn }] = [builds[at] as Build, places[at] as Place];
    return edge === undefined ? undefined : x + along(turn, edge)[0];
  });
  const beyond = (): number => HALF_WIDTH + random.between(...LEDGE);
  const left = first ?? (min(taken, ([x]) => x) as number) - beyond();
  const right = last ?? (max(taken, ([x]) => x) as number) + beyond();
  const front = (min(taken, ([, y]) => y) as number) - beyond();
  const back = (max(taken, ([, y]) => y) as number) + beyond();
  return {
    places: places.map(({ x, y, turn }) => ({ x: x - (left + right) / 2, y: y - (front + back) / 2, turn })),
    length: right - left,
    depth: back - front,
  };
}

/** The centres of the discs that cover a build. */
function spineOf({ blocks }: Build, { x, y, turn }: Place): Point[] {
  const reach = (side: number): number =>
    side * (max(blocks, ({ position, size }: Box) => side * position[0] + Math.max(size[0] / 2 - 0.2, 0)) as number);
  return range(5).map((step) => {
    const [dx, dy] = along(turn, reach(-1) + ((reach(1) - reach(-1)) * step) / 4);
    return [x + dx, y + dy];
  });
}
