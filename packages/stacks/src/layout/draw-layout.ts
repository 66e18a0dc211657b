import { along } from "@hvcr/physics-sim/vector";
import {
  ALL_COLORS,
  type Color,
  type ObjectId,
  type Quaternion,
  type Random,
  radians,
  rounded,
  type SceneObject,
  type Scenery,
  type Vector3,
} from "@hvcr/schemas";
import { sum } from "d3-array";
import { DENSITY } from "../laws.js";
import type { LevelPlan } from "../levels.js";
import { arrange, type Place } from "./arrange.js";
import { bearingPairs } from "./bearers.js";
import { type Box, BUILDS, type Build, type BuildKind, standsApart } from "./builds.js";

export interface PlacedBuild {
  kind: BuildKind;
  blocks: SceneObject[];
}

/** What stands in a scene before any ball sets off. */
export interface Layout {
  /** Their ids count from 0. */
  blocks: SceneObject[];
  /** The platform, whose middle is at the origin, and the builds' own stands. */
  platforms: Scenery[];
  builds: PlacedBuild[];
  /** The pairs of blocks of which the second lies on the first. */
  bearing: [ObjectId, ObjectId][];
  /** Metres: the height of every platform. */
  height: number;
  /** One for each ball. */
  ballColors: Color[];
}

/** Scenery is numbered from here, which leaves the ids below for blocks and balls. */
export const FIRST_SCENERY_ID = 20;

/** Towers come most often, since the others alone have too many blocks for the first level. */
const KINDS: readonly BuildKind[] = ["tower", "tower", "tower", "lintel", "bridge", "overhang", "wall", "see-saw"];

/** Metal mirrors the floor, which would make the dull colours hard to tell apart. */
const BALL_COLORS: readonly Color[] = ["red", "blue", "green", "cyan", "purple", "yellow", "orange"];

/** Draws builds on one platform, so close that what falls from one can strike the next. */
export function drawLayout(plan: LevelPlan, random: Random): Layout {
  const height = rounded(random.between(0.6, 0.72));
  const drawn = drawBuilds(plan, random);
  const { places, length, depth } = arrange(
    drawn.map(({ build }) => build),
    random,
  );
  const ballColors = random.shuffle(BALL_COLORS).slice(0, plan.balls);
  // A block shares its colour with a ball only when there are no others left. Gray is dark in the shade, so it is the
  // last of those others, and is never seen without a black block to tell it from.
  const count = sum(drawn, ({ build }) => build.blocks.length);
  const others = random.shuffle(ALL_COLORS.filter((color) => color !== "gray" && !ballColors.includes(color)));
  const colors = random.shuffle([...others, "gray", ...random.shuffle(ballColors)].slice(0, count));
  const layout: Layout = { blocks: [], platforms: [], builds: [], bearing: [], height, ballColors };
  const addPlatform = (top: Build["stand"] & {}, origin: Vector3, turn: number): void => {
    const box = placed(
      { size: [top.length, top.depth, height], position: [top.x, 0, -height / 2], yaw: 0 },
      origin,
      turn,
    );
    layout.platforms.push({ id: FIRST_SCENERY_ID + layout.platforms.length, kind: "wall", ...box });
  };

  addPlatform({ x: 0, length, depth }, [0, 0, height], 0);
  for (const [at, { kind, build }] of drawn.entries()) {
    const { x, y, turn } = places[at] as Place;
    const blocks = build.blocks.map((block, place) => {
      const id = layout.blocks.length + place;
      return blockOf(id, colors[id] as Color, placed(block, [x, y, height], turn));
    });
    layout.blocks.push(...blocks);
    layout.builds.push({ kind, blocks });
    layout.bearing.push(...bearingPairs(blocks));
    if (build.stand) addPlatform(build.stand, [x, y, height], turn);
  }
  return layout;
}

/** In their order along the platform. Only one at either end may jut out, or stand apart. */
function drawBuilds({ builds, blocks: [least, most] }: LevelPlan, random: Random): { kind: BuildKind; build: Build }[] {
  // At every level more than one draw in twenty suits.
  for (;;) {
    const drawn = Array.from({ length: random.pick(builds) }, () => {
      const kind = random.pick(KINDS);
      return { kind, build: BUILDS[kind](random) };
    });
    const count = sum(drawn, ({ build }) => build.blocks.length);
    const fits =
      drawn.slice(1, -1).every(({ build }) => build.edge === undefined && !standsApart(build)) &&
      !drawn.every(({ build }) => standsApart(build));
    if (fits && count >= least && count <= most) return drawn;
  }
}

export type PlacedBox = Pick<Scenery, "size" | "position" | "orientation">;

export function placed({ size, position: [x, , z], yaw }: Box, origin: Vector3, turn: number): PlacedBox {
  const [dx, dy] = along(turn, x);
  const half = radians(turn + yaw) / 2;
  return {
    size: size.map(rounded) as Vector3,
    position: [origin[0] + dx, origin[1] + dy, origin[2] + z].map(rounded) as Vector3,
    orientation: [0, 0, Math.sin(half), Math.cos(half)].map(rounded) as Quaternion,
  };
}

function blockOf(id: ObjectId, color: Color, box: PlacedBox): SceneObject {
  const [x, y, z] = box.size;
  const mass = rounded(DENSITY.rubber * x * y * z);
  return {
    id,
    name: `the ${color} block`,
    color,
    material: "rubber",
    shape: "cube",
    ...box,
    mass,
    velocity: [0, 0, 0],
    spin: [0, 0, 0],
  };
}
