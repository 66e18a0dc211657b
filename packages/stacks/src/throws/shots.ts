// The three ways of sending a ball through a point at a time. Each gives nothing where that cannot be done in the clip.
import { add, along, headingOf, length } from "@hvcr/physics-sim/vector";
import { type Random, rounded, type Vector3 } from "@hvcr/schemas";
import { addScaled, subtract } from "@hvcr/schemas/vector";
import { FPS, PHYSICS } from "../laws.js";
import { type PlacedBox, placed } from "../layout/draw-layout.js";

const { gravity, rollingFriction = 0 } = PHYSICS;

/** Where a ball's centre is to be, when, and which way it is then going, in degrees. */
export interface Aim {
  point: Vector3;
  time: number;
  heading: number;
}

export type Way = "thrown" | "rolled" | "dropped";

/** One ball's start. */
export interface Shot {
  way: Way;
  aim: Aim;
  radius: number;
  position: Vector3;
  velocity: Vector3;
  spin: Vector3;
  startsAt: number;
  /** What a rolled ball rolls along. */
  runway?: PlacedBox;
  /** The blow that this was, before it was turned to go wide. */
  feintOf?: Shot;
}

/** Seconds. A ball is seen to wait before it sets off, and the last one leaves time for all to come to rest. */
const STARTS = { earliest: 2 / FPS, latest: 1.6 };

/** From the floor, in an arc, so as to reach its aim with a level `speed` and a `rising` one, in m/s. */
export function thrown(aim: Aim, radius: number, speed: number, rising: number): Shot | undefined {
  const [x, y, z] = aim.point;
  const startsAt = onFrame(aim.time - (Math.sqrt(rising ** 2 + 2 * gravity * (z - radius)) - rising) / gravity);
  const seconds = aim.time - startsAt;
  const level = along(aim.heading, speed);
  const position: Vector3 = [x - level[0] * seconds, y - level[1] * seconds, radius];
  const velocity: Vector3 = [...level, (z - radius) / seconds + (gravity * seconds) / 2];
  return inTime({ way: "thrown", aim, radius, position, velocity, spin: [0, 0, 0], startsAt });
}

/** The same, from so many metres away. The slower it is, the higher it must go. */
export function thrownFrom(metres: number, aim: Aim, radius: number, speed: number): Shot | undefined {
  const seconds = metres / speed;
  return thrown(aim, radius, speed, (aim.point[2] - radius) / seconds - (gravity * seconds) / 2);
}

/** Along a runway, which ends a little short of the point. */
export function rolled(aim: Aim, radius: number, height: number, random: Random): Shot | undefined {
  const [run, leap, leaving] = [random.between(1.1, 1.3), random.between(1, 1.45), random.between(3.4, 4.4)];
  // A solid ball's spin takes two sevenths of the force that slows it.
  const slowing = (5 / 7) * rollingFriction * gravity;
  const speed = Math.sqrt(leaving ** 2 + 2 * slowing * run);
  const top = aim.point[2] + (gravity * (leap / leaving) ** 2) / 2 - radius;
  if (top < height || top > height + 1) return undefined;
  const [x, y] = add(aim.point, along(aim.heading, -run - leap));
  const [vx, vy] = along(aim.heading, speed);
  const runway = placed(
    { size: [run + radius, 0.4, top], position: [(run - radius) / 2, 0, top / 2], yaw: 0 },
    [x, y, 0],
    aim.heading,
  );
  const startsAt = onFrame(aim.time - leap / leaving - (speed - leaving) / slowing);
  const spin: Vector3 = [-vy / radius, vx / radius, 0];
  return inTime({
    way: "rolled",
    aim,
    radius,
    position: [x, y, top + radius],
    velocity: [vx, vy, 0],
    spin,
    startsAt,
    runway,
  });
}

/** From the first frame on, since a ball that waited in the air would float. So it keeps a time of its own. */
export function dropped({ point: [x, y, z], heading }: Aim, radius: number, random: Random): Shot {
  const time = random.between(0.56, 0.62);
  const position = [x, y, z + (gravity * time ** 2) / 2].map(rounded) as Vector3;
  return {
    way: "dropped",
    aim: { point: [x, y, z], time, heading },
    radius,
    position,
    velocity: [0, 0, 0],
    spin: [0, 0, 0],
    startsAt: 0,
  };
}

/** A throw from the same place at the same moment, turned toward another point. */
export function turned(shot: Shot, point: Vector3): Shot {
  const heading = headingOf(subtract(point, shot.position));
  const velocity = [...along(heading, length(shot.velocity)), shot.velocity[2]].map(rounded) as Vector3;
  return { ...shot, aim: { ...shot.aim, point, heading }, velocity };
}

/** Where a ball is at a time, and which way it is going, if it has touched nothing. For a rolled one this is rough. */
export function inFlight({ way, aim, position, velocity, startsAt }: Shot, time: number): Aim {
  const seconds = time - startsAt;
  if (way === "rolled")
    return { ...aim, time, point: addScaled(position, subtract(aim.point, position), seconds / (aim.time - startsAt)) };
  const point = addScaled(position, velocity, seconds);
  point[2] -= (gravity * seconds ** 2) / 2;
  return { point, time, heading: headingOf(velocity) };
}

function onFrame(seconds: number): number {
  return Math.round(seconds * FPS) / FPS;
}

function inTime(shot: Shot): Shot | undefined {
  if (shot.startsAt < STARTS.earliest || shot.startsAt > STARTS.latest) return undefined;
  const [position, velocity, spin] = [shot.position, shot.velocity, shot.spin].map((vector) => vector.map(rounded)) as [
    Vector3,
    Vector3,
    Vector3,
  ];
  return { ...shot, position, velocity, spin };
}
