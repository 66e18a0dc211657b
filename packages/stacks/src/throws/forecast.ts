// Rough arithmetic on what a shot will do. It costs a thousandth of a simulation, and only chooses the shots to simulate.
import { add, along, length, type Planar, scale } from "@hvcr/physics-sim/vector";
import type { SceneObject, Vector3 } from "@hvcr/schemas";
import { addScaled, distance, dot, normalize, subtract } from "@hvcr/schemas/vector";
import { least, range } from "d3-array";
import { ballMass, FPS, PHYSICS } from "../laws.js";
import type { Layout, PlacedBuild } from "../layout/draw-layout.js";
import { gapTo, insideBy } from "../layout/gap-to.js";
import type { Effect } from "./effects.js";
import { inFlight, type Shot } from "./shots.js";
import type { Range } from "./tactics.js";

const { gravity, restitution, floorFriction } = PHYSICS;

/**
 * A blow is a close call if, by this arithmetic, the struck block would stop from so many metres short of the edge to
 * so many beyond it. One in seven of those steadily fells something, and as many nothing. From higher up, few are steady.
 */
const CLOSE = { overshoot: [-0.18, 0.5], drop: 0.85 } as const;

/**
 * Metres above the platform, and from its far edge. From lower down a blow drags nothing along, and from higher up the
 * fall is by chance. Nearer the edge a third block may go too, and farther from it the second may stay.
 */
const DRAG = { drop: [0.65, 1.2], run: [0.65, 1.25] } as const;

/** Metres. A larger ball that is dropped on a see-saw scatters it by chance, and other planks seldom tip at all. */
const DROPPED_RADIUS = 0.195;

/** Metres ahead of a struck block at which the platform's edge is looked for. */
const AHEAD = range(0, 6, 0.1);

/** Metres of a struck block's course that must be free of other builds. */
const ROOM = { ahead: 1.8, beside: 0.35 };

/**
 * The courses of balls that have met are much less certain than before. So each must pass every block by so many metres,
 * or else be too weak to give it more than this speed, in m/s.
 */
const HARMLESS = { berth: 0.08, kick: 2.1 };

/** The block that a ball is sent at, or seems to be. */
export function targetOf(shot: Shot, { blocks }: Layout): SceneObject {
  const { aim } = shot.feintOf ?? shot;
  return least(blocks, (block) => gapTo(block, aim.point)) as SceneObject;
}

/** Whether a shot is likely to have an effect, and steadily. The limits were fitted to some thousands of random blows. */
export function promises(effect: Effect, shot: Shot, layout: Layout): boolean {
  const block = targetOf(shot, layout);
  const build = layout.builds.find(({ blocks }) => blocks.includes(block)) as PlacedBuild;
  if (shot.way === "dropped") return build.kind === "see-saw" && shot.radius < DROPPED_RADIUS;
  // A see-saw that is only just left standing could as well have tipped, for all that a viewer can judge.
  if (build.kind === "see-saw" && (effect === "tips" || effect === "knocks")) return false;
  return isFitBlow(effect, shot, block, layout) && hasRoomToFly(block, shot.aim.heading, build, layout);
}

function isFitBlow(effect: Effect, { aim, radius, velocity }: Shot, block: SceneObject, layout: Layout): boolean {
  const isTop = layout.bearing.every(([lower]) => lower !== block.id);
  if (!isTop && (effect === "fells" || effect === "drags")) return false;
  const drop = Math.max(block.position[2] - block.size[2] / 2 - layout.height, 0);
  if (effect === "drags" && (!isWithin(drop, DRAG.drop) || liesOnLintel(block, layout))) return false;
  const kick = kickOf(radius, velocity, block);
  const ahead = along(aim.heading);
  const run = AHEAD.find((metres) => !isOverPlatform(add(block.position, scale(ahead, metres)), layout)) ?? Infinity;
  // Metres beyond the platform's edge that the block would fly and slide.
  const overshoot = kick * Math.sqrt((2 * drop) / gravity) + kick ** 2 / (4 * floorFriction * gravity) - run;
  const above = aim.point[2] - block.position[2];
  switch (effect) {
    case "drags":
      return overshoot > 1.2 && isWithin(run, DRAG.run);
    case "fells":
      return overshoot > 0.1 && (drop < 0.6 || (above > 0.03 && radius < 0.23));
    case "topples":
      return isTop ? overshoot > 1.3 && above < 0.08 && drop > 0.4 : overshoot > 0.8;
    default:
      return isWithin(overshoot, CLOSE.overshoot) && drop < CLOSE.drop;
  }
}

/** A block that flies into another build almost never comes down in the same way twice. */
function hasRoomToFly({ position }: SceneObject, heading: number, own: PlacedBuild, { blocks }: Layout): boolean {
  const others = blocks.filter((other) => !own.blocks.includes(other));
  return range(0, ROOM.ahead, ROOM.beside / 2).every((metres) => {
    const [x, y] = add(position, along(heading, metres));
    return others.every((other) => gapTo(other, [x, y, other.position[2]]) >= ROOM.beside);
  });
}

function isWithin(value: number, [least, most]: Range): boolean {
  return value > least && value < most;
}

function liesOnLintel({ id }: SceneObject, { bearing, builds }: Layout): boolean {
  return builds.some(
    ({ kind, blocks: [, , plank] }) =>
      kind === "lintel" && bearing.some(([lower, upper]) => lower === plank?.id && upper === id),
  );
}

/** When two balls first touch in the air, if they do before the first has arrived. */
export function meetingTime(one: Shot, other: Shot): number | undefined {
  return range(Math.max(one.startsAt, other.startsAt), one.aim.time, 0.01).find(
    (time) => distance(inFlight(one, time).point, inFlight(other, time).point) < one.radius + other.radius,
  );
}

/** Whether two balls that meet in the air then do little harm. */
export function partHarmlessly(one: Shot, other: Shot, layout: Layout): boolean {
  const pointAt = (shot: Shot, time: number): Vector3 => inFlight(shot, time).point;
  const time = meetingTime(one, other);
  if (time === undefined) return false;
  const velocityOf = ({ velocity, startsAt }: Shot): Vector3 => addScaled(velocity, [0, 0, -gravity], time - startsAt);
  const normal = normalize(subtract(pointAt(other, time), pointAt(one, time)));
  const change = (1 + restitution) * dot(subtract(velocityOf(other), velocityOf(one)), normal);
  const share = ballMass(other.radius) / (ballMass(one.radius) + ballMass(other.radius));

  function isHarmless(shot: Shot, velocity: Vector3): boolean {
    for (const seconds of range(0, 0.9, 1 / FPS)) {
      const [x, y, z] = addScaled(pointAt(shot, time as number), velocity, seconds);
      const height = z - (gravity * seconds ** 2) / 2;
      // By then it has passed the platform, or has landed on it and lost most of its speed.
      if (height < layout.height) return true;
      const point: Vector3 = [x, y, Math.max(height, layout.height + shot.radius)];
      const struck = layout.blocks.find((block) => gapTo(block, point) < shot.radius + HARMLESS.berth);
      if (struck) return kickOf(shot.radius, velocity, struck) < HARMLESS.kick;
    }
    return true;
  }
  return (
    isHarmless(one, addScaled(velocityOf(one), normal, change * share)) &&
    isHarmless(other, addScaled(velocityOf(other), normal, -change * (1 - share)))
  );
}

/** m/s: the level speed that a square blow gives a block. */
function kickOf(radius: number, velocity: Vector3, { mass }: SceneObject): number {
  return ((1 + restitution) * ballMass(radius) * length(velocity)) / (ballMass(radius) + mass);
}

function isOverPlatform(point: Planar, { platforms }: Layout): boolean {
  return platforms.some((platform) => insideBy(platform, point) >= 0);
}
