import type { Color, Vector3 } from "@hvcr/schemas";
import { PHYSICS } from "@hvcr/stacks/laws";
import { type Box, enlarged, offsetFrom } from "../box.js";
import type { Ball } from "../scene-of.js";
import type { View } from "../view.js";

/** Seconds: one of the simulator's steps. Its balls start on a step, and fall as if they had begun half a step early. */
const STEP = 1 / 250;

/** A solid ball's spin takes two sevenths of the force that slows it. This is what is left, as a share of gravity. */
const ROLLING = (5 / 7) * (PHYSICS.rollingFriction ?? 0);

/** A ball's course until it touches something. Lengths are in the layout's units, in which gravity has yet to be measured. */
export interface Flight {
  color: Color;
  /** A thrown ball waits on the floor and a rolled one on its runway. A dropped one falls from the first frame on. */
  way: "thrown" | "rolled" | "dropped";
  runway?: Box;
  radius: number;
  start: Vector3;
  velocity: Vector3;
  startsAt: number;
}

/** A rolled ball's runway, made as high as the ball says. Its top stays where it is in the picture. */
export function runwayOf({ runway, start, radius }: Flight, { height }: View): Box | undefined {
  return runway && { ...enlarged(runway, (height - start[2] + radius) / (height - runway.top), height), base: 0 };
}

export function positionAt(flight: Flight, time: number, gravity: number, view: View): Vector3 {
  const { start, velocity, startsAt } = flight;
  const runway = runwayOf(flight, view);
  const seconds = Math.max(time - startsAt, 0);
  const fallen = (airborne: number): number => (gravity * airborne * (airborne + STEP)) / 2;
  const moved = (by: number, up: number): Vector3 => [
    start[0] + velocity[0] * by,
    start[1] + velocity[1] * by,
    start[2] + up,
  ];
  if (!runway) return moved(seconds, velocity[2] * seconds - fallen(seconds));

  // Distances along the runway are in seconds at the starting speed.
  const slowing = (ROLLING * gravity) / Math.hypot(velocity[0], velocity[1]);
  const [from, to] = [offsetFrom(runway, start), offsetFrom(runway, moved(1, 0))];
  const toEnd = (axis: 0 | 1, side: number): number =>
    (Math.sign(to[axis] - from[axis]) * (side / 2) - from[axis]) / (to[axis] - from[axis]);
  const run = Math.max(Math.min(toEnd(0, runway.length), toEnd(1, runway.depth)), 0);
  const leaving = Math.sqrt(Math.max(1 - 2 * slowing * run, 0));
  const rolling = Math.min(seconds, (1 - leaving) / slowing);
  const airborne = leaving > 0 ? seconds - rolling : 0;
  return moved(rolling - (slowing * rolling ** 2) / 2 + leaving * airborne, -fallen(airborne));
}

/** The numbers that a fit may change. */
export function parametersOf({ way, radius, start, velocity, startsAt }: Flight): number[] {
  if (way === "dropped") return [radius, ...start];
  return [radius, start[0], start[1], startsAt, velocity[0], velocity[1], way === "thrown" ? velocity[2] : start[2]];
}

export function withParameters(flight: Flight, parameters: readonly number[]): Flight {
  const [radius = 0, x = 0, y = 0, fourth = 0, vx = 0, vy = 0, last = 0] = parameters;
  if (flight.way === "dropped") return { ...flight, radius, start: [x, y, fourth] };
  const [z, vz] = flight.way === "thrown" ? [radius, last] : [last, 0];
  return { ...flight, radius, start: [x, y, z], startsAt: fourth, velocity: [vx, vy, vz] };
}

/** A flight in metres, as the simulator takes it. */
export function ballOf(flight: Flight, gravity: number, view: View): Ball {
  const metres = PHYSICS.gravity / gravity;
  const inMetres = ([x, y, z]: Vector3): Vector3 => [x * metres, y * metres, z * metres];
  const startsAt = Math.max(Math.ceil(flight.startsAt / STEP), 0) * STEP;
  const [vx, vy, vz] = flight.velocity;
  const lost = flight.way === "thrown" ? gravity * (startsAt - flight.startsAt) : 0;
  return {
    color: flight.color,
    radius: flight.radius * metres,
    position: inMetres(positionAt(flight, startsAt, gravity, view)),
    velocity: inMetres([vx, vy, vz - lost]),
    spin: flight.way === "rolled" ? [-vy / flight.radius, vx / flight.radius, 0] : [0, 0, 0],
    startsAt,
  };
}
