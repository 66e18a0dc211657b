// Ways of proposing one more ball. A tactic only makes an outcome likelier: simulation says what the ball does.
import { add, along } from "@hvcr/physics-sim/vector";
import { degrees, type Random, rounded, type SceneObject, type Vector3 } from "@hvcr/schemas";
import { type Aim, dropped, rolled, type Shot, thrown, thrownFrom, type Way } from "./shots.js";

/** Proposes a shot. It gives nothing when its draw does not fit. */
export type Tactic = (random: Random) => Shot | undefined;

export type Range = readonly [least: number, most: number];

export function only(test: (shot: Shot) => boolean, tactic: Tactic): Tactic {
  return (random) => {
    const shot = tactic(random);
    return shot && test(shot) ? shot : undefined;
  };
}

/** The ball's radius, and how far above and beside the block's centre it is aimed, in metres; its speed in m/s. */
export interface Blow {
  radius: Range;
  above: Range;
  beside: Range;
  speed: Range;
}

/** When a ball arrives, in seconds, and how fast it is then rising, in m/s. */
export interface Arrival {
  time: Range;
  rising: Range;
}

export const DIRECT: Arrival = { time: [0.65, 1.1], rising: [-1.8, 0] };

/** Late and high enough that other balls can set off first, and meet it on its way. */
export const LOBBED: Arrival = { time: [1, 1.5], rising: [-2.4, -1.2] };

/** So many seconds behind another ball. */
export function behind({ aim }: Shot, [least, most]: Range): Arrival {
  return { ...DIRECT, time: [aim.time + least, aim.time + most] };
}

/** Metres from the end of a plank at which a ball is dropped. Any nearer, it may as well miss. */
const INSET = 0.06;

/**
 * At any of some blocks, from any side.
 * @param height The platform's, in metres.
 */
export function strike(
  blocks: readonly SceneObject[],
  blow: Blow,
  arrival: Arrival,
  height: number,
  way: Way = "thrown",
): Tactic {
  return (random) => {
    const block = random.pick(blocks);
    const radius = rounded(random.between(...blow.radius));
    const heading = random.between(0, 360);
    const aim: Aim = { point: pointAt(block, heading, blow, random), time: random.between(...arrival.time), heading };
    if (way === "thrown") return thrown(aim, radius, random.between(...blow.speed), random.between(...arrival.rising));
    if (way === "rolled") return rolled(aim, radius, height, random);
    // A drop stays in the picture only if it is onto something low, and it does most at the end of a plank.
    const { position, size } = block;
    if (size[0] < 1 || position[2] > height + 0.7) return undefined;
    const end = add(position, along(turnOf(block), random.sign() * (size[0] / 2 - INSET)));
    return dropped({ ...aim, point: [...end, position[2] + radius + 0.3] }, radius, random);
  };
}

/** Metres from which a ball is thrown at a wall, and the seconds at which it arrives, however hard it is thrown. */
const SHOVE: Record<"from" | "time", Range> = { from: [2.15, 2.5], time: [0.9, 1.15] };

/** Across a long block, at one half of it. Given the first such ball, at the other half in the same moment. */
export function shove(block: SceneObject, { radius, above, beside, speed }: Blow, first?: Shot): Tactic {
  return (random) => {
    const sides = [turnOf(block) + 90, turnOf(block) - 90];
    const side = random.pick(sides.filter((heading) => !first || angleBetween(heading, first.aim.heading) < 90));
    const half = first ? -1 : 1;
    const level = add(block.position, along(side + 90, half * random.between(...beside)));
    const aim: Aim = {
      point: [...level, block.position[2] + random.between(...above)],
      time: random.between(...(first ? behind(first, [-0.015, 0.015]) : SHOVE).time),
      heading: side - half * random.between(0, 38),
    };
    return thrownFrom(random.between(...SHOVE.from), aim, rounded(random.between(...radius)), random.between(...speed));
  };
}

export function pointAt({ position }: SceneObject, heading: number, { above, beside }: Blow, random: Random): Vector3 {
  const level = add(position, along(heading + 90, random.sign() * random.between(...beside)));
  return [...level, position[2] + random.between(...above)];
}

/** Degrees: the heading of an upright block's length. */
function turnOf({ orientation: [, , z, w] }: SceneObject): number {
  return degrees(2 * Math.atan2(z, w));
}

/** Degrees between two headings. */
export function angleBetween(one: number, other: number): number {
  return Math.abs(((((one - other) % 360) + 540) % 360) - 180);
}
