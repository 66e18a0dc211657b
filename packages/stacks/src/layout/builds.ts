// The things that blocks are built into. Each is drawn about its own origin, with its length along x and the top of its
// platform at a height of 0. Lengths are in metres.
import type { Random, Vector3 } from "@hvcr/schemas";

export interface Box {
  size: Vector3;
  /** Its centre. */
  position: Vector3;
  /** Degrees about the vertical. */
  yaw: number;
}

export interface Build {
  blocks: Box[];
  /** Where the platform must end along x, if the build juts out beyond it. */
  edge?: number;
  /** A small platform of its own. With no `edge`, the build stands wholly on it, apart from the others. */
  stand?: { x: number; length: number; depth: number };
}

/** Turned by more than this many degrees, a block on a plank would stand out over both its edges. */
const MOST_YAW = 18;

const topOf = ({ size, position }: Box): number => position[2] + size[2] / 2;

function box(size: Vector3, x: number, base: number, yaw = 0): Box {
  return { size, position: [x, 0, base + size[2] / 2], yaw };
}

function brick(x: number, base: number, random: Random): Box {
  const size: Vector3 = [random.between(0.4, 0.56), random.between(0.4, 0.52), random.between(0.38, 0.54)];
  return box(size, x, base, random.between(-MOST_YAW, MOST_YAW));
}

function plank(length: number, x: number, base: number, random: Random): Box {
  return box([length, random.between(0.44, 0.54), random.between(0.16, 0.2)], x, base);
}

/** Bricks on a plank: one anywhere, two toward its ends, and a third on top of one of those. */
function load(on: Box, count: number, reach: number, random: Random): Box[] {
  const [x, side] = [on.position[0], random.sign()];
  if (count === 1) return [brick(x + random.between(-reach, reach), topOf(on), random)];
  const pair = [side, -side].map((end) =>
    brick(x + end * random.between(0.38, Math.max(reach, 0.4)), topOf(on), random),
  );
  const [under] = pair as [Box];
  return [...pair, brick(under.position[0], topOf(under), random)].slice(0, count);
}

function tower(random: Random): Build {
  const blocks = [brick(0, 0, random)];
  for (let left = random.pick([1, 2, 2, 3]); left > 0; left--)
    blocks.push(brick(random.between(-0.05, 0.05), topOf(blocks.at(-1) as Box), random));
  return { blocks };
}

/** A plank across two pillars. */
function lintel(random: Random): Build {
  const [span, height] = [random.between(0.4, 0.5), random.between(0.6, 0.8)];
  const pillars = [-span, span].map((x) => box([random.between(0.3, 0.38), random.between(0.36, 0.44), height], x, 0));
  const top = plank(2 * span + random.between(0.4, 0.6), 0, height, random);
  return {
    blocks: [...pillars, top, ...load(top, random.pick([0, 1, 1, 2]), span, random)],
  };
}

/** A plank from the platform to a stand. It lies on them, or on a block that stands on each. */
function bridge(random: Random): Build {
  const span = random.between(0.62, 0.76);
  const post: Vector3 = [0.42, 0.44, random.between(0.38, 0.5)];
  const posts = random.pick([[], [box(post, -span, 0), box(post, span, 0)]]);
  const deck = plank(2 * span + random.between(0.05, 0.3), 0, posts.length > 0 ? post[2] : 0, random);
  return {
    blocks: [...posts, deck, ...load(deck, random.pick(posts.length > 0 ? [1, 2] : [2, 3]), span - 0.2, random)],
    edge: -span + random.between(0.24, 0.3),
    stand: { x: span, length: 0.5, depth: 0.6 },
  };
}

/** A plank that juts out over the edge, with a block on its free end and one or two that weigh the other end down. */
function overhang(random: Random): Build {
  const half = random.between(0.66, 0.76);
  const board = plank(2 * half, 0, 0, random);
  const weight = brick(-half + 0.28, topOf(board), random);
  const perched = box([0.4, 0.4, 0.38], half - 0.22, topOf(board));
  const more = random.pick([[], [brick(weight.position[0], topOf(weight), random)]]);
  return { blocks: [board, weight, perched, ...more], edge: random.between(0.14, 0.24) };
}

/** A slab on its edge, which is too heavy for most single balls, with one or two bricks on it. Its stand is
 * narrow: on the platform it would topple and then stop near the edge, by chance. */
function wall(random: Random): Build {
  const slab = box([random.between(1.15, 1.3), 0.42, random.between(0.58, 0.78)], 0, 0);
  return {
    blocks: [slab, ...load(slab, random.pick([1, 2, 2]), 0.38, random)],
    stand: { x: 0, length: slab.size[0] + random.between(0.04, 0.16), depth: random.between(0.5, 0.62) },
  };
}

/**
 * A plank balanced on a narrow block, with a block on each end. It has a narrow stand, so that it tips right off. On the
 * platform it would be left leaning, and what leans goes on creeping.
 */
function seeSaw(random: Random): Build {
  const pivot = box([random.between(0.26, 0.32), 0.48, random.between(0.38, 0.5)], 0, 0);
  const arm = random.between(0.42, 0.5);
  const board = plank(2 * arm + 0.42, 0, topOf(pivot), random);
  const riders = [-arm, arm].map((x) =>
    box([0.44, 0.42, random.between(0.4, 0.48)], x, topOf(board), random.between(-MOST_YAW, MOST_YAW)),
  );
  return {
    blocks: [pivot, board, ...riders],
    stand: { x: 0, length: pivot.size[0] + random.between(0.06, 0.12), depth: random.between(0.56, 0.64) },
  };
}

export function standsApart({ stand, edge }: Build): boolean {
  return stand !== undefined && edge === undefined;
}

export const BUILDS = { tower, lintel, bridge, overhang, wall, "see-saw": seeSaw } as const;
export type BuildKind = keyof typeof BUILDS;
