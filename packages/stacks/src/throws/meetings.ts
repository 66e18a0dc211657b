// Tactics for a ball that is to meet another in the air.
import { add, along, distance, headingOf, length, type Planar, subtract } from "@hvcr/physics-sim/vector";
import { type Random, rounded, type SceneObject, type Vector3 } from "@hvcr/schemas";
import { PHYSICS } from "../laws.js";
import type { Turn } from "./feints.js";
import { meetingTime } from "./forecast.js";
import { type Aim, inFlight, type Shot, thrown } from "./shots.js";
import { angleBetween, type Blow, pointAt, type Range, type Tactic } from "./tactics.js";

/** Seconds for which a ball flies before another meets it, so that three frames show its course. */
const SEEN_FLYING = 0.37;

/** Degrees between two balls' headings, below which their meeting would hardly turn either. */
const LEAST_CROSSING = 60;

/** Seconds before a ball would arrive at which another meets it. */
const AHEAD: Range = [0.24, 0.5];

/** Metres by which the radius of a ball that stops another may differ from that one's. */
const ALIKE = 0.025;

/** Across another ball's path, so that the two meet in the air, and on toward one of some blocks. */
export function cross(other: Shot, blocks: readonly SceneObject[], blow: Blow): Tactic {
  return (random) => {
    const place = meetingPlace(other, random);
    if (!place) return undefined;
    const block = random.pick(blocks);
    const point = pointAt(block, headingOf(subtract(block.position, place.point)), blow, random);
    return through(other, place, point, rounded(random.between(...blow.radius)), random.between(...blow.speed), random);
  };
}

/** Turns a ball that crosses another. It still meets that one squarely, or where the two land would give it away. */
export function recross(other: Shot): Turn {
  return (shot, point, random) => {
    const time = meetingTime(other, shot);
    return time === undefined
      ? undefined
      : through(other, inFlight(other, time), point, shot.radius, length(shot.velocity), random);
  };
}

/** A throw that meets another at a place, on its way to a point. */
function through(
  other: Shot,
  place: Aim,
  point: Vector3,
  radius: number,
  speed: number,
  random: Random,
): Shot | undefined {
  const centre = touching(other, place, along(headingOf(subtract(point, place.point)), speed), radius, random);
  const seconds = distance(centre, point) / speed;
  const aim: Aim = { point, time: place.time + seconds, heading: headingOf(subtract(point, centre)) };
  if (seconds < AHEAD[0] || angleBetween(aim.heading, place.heading) < LEAST_CROSSING) return undefined;
  const rising = (point[2] - centre[2]) / seconds - (PHYSICS.gravity * seconds) / 2;
  return seenBefore(place.time, thrown(aim, radius, speed, rising));
}

/** Across another ball's path, on a course that leads nowhere in particular. Its size does not tell it from the other. */
export function intercept(other: Shot): Tactic {
  return (random) => {
    const place = meetingPlace(other, random);
    if (!place) return undefined;
    const heading = place.heading + random.sign() * random.between(LEAST_CROSSING, 150);
    const [radius, speed] = [rounded(other.radius + random.between(-ALIKE, ALIKE)), random.between(3, 4.4)];
    const aim: Aim = {
      point: touching(other, place, along(heading, speed), radius, random),
      time: place.time,
      heading,
    };
    return seenBefore(place.time, thrown(aim, radius, speed, random.between(-2.2, 0.8)));
  };
}

function meetingPlace(shot: Shot, random: Random): Aim | undefined {
  const time = shot.aim.time - random.between(...AHEAD);
  return shot.way === "thrown" && seenBefore(time, shot) ? inFlight(shot, time) : undefined;
}

/** Where the centre of a ball is as it meets another squarely: the line of their centres is that of their closing. */
function touching(other: Shot, { point }: Aim, velocity: Planar, radius: number, random: Random): Vector3 {
  const closing = headingOf(subtract(velocity, other.velocity)) + random.between(-25, 25);
  return [...add(point, along(closing, -(radius + other.radius))), point[2] + random.between(-0.1, 0.1)];
}

function seenBefore(time: number, shot: Shot | undefined): Shot | undefined {
  return shot && time >= shot.startsAt + SEEN_FLYING ? shot : undefined;
}
