// Each function gives the end of a sentence that says what is wrong, or nothing. Tests are so written that NaN fails.
import type { PhysicalIntervention, Scene, SceneObject, Vector3 } from "@hvcr/schemas";
import { length, scale, spatial } from "@hvcr/schemas/vector";
import { isObject, isSensor, isSolid, STEPS_PER_SECOND, type Thing } from "./engine.js";
import { gapOnTable } from "./planar/gap.js";
import type { Rollout } from "./rollout.js";
import { areWithin, farthestPoint } from "./room/solid-gap.js";

/** What the simulator can resolve. Lengths are in metres. */
export const LIMITS = {
  objects: 48,
  scenery: 24,
  frames: 3000,
  /** The thinnest object, wall or ramp. */
  smallest: 0.02,
  largestObject: 20,
  largestScenery: 200,
  /** From the origin. Farther out, 32-bit positions are too coarse for slow motion. */
  farthest: 500,
  /** The heaviest object's mass over the lightest's. */
  massRatio: 100,
  /** Radians a second. */
  spin: 150,
  /** m/s². */
  gravity: 30,
  friction: 10,
} as const;

/** Metres by which things may overlap, or miss the table, through rounding. */
const SLACK = 0.002;

const figure = (value: number): number => Number(value.toPrecision(3));

export function sceneFault({ objects, scenery, frameCount, physics }: Scene): string | undefined {
  const amounts: [string, number, number][] = [
    ["objects", objects.length, LIMITS.objects],
    ["pieces of scenery", scenery.length, LIMITS.scenery],
    ["frames", frameCount, LIMITS.frames],
    ["m/s² of gravity", physics.gravity, LIMITS.gravity],
    ["as its friction", Math.max(physics.friction, physics.floorFriction), LIMITS.friction],
  ];
  const over = amounts.find(([, amount, limit]) => !(amount <= limit));
  return over && `has ${over[1]} ${over[0]}, and the limit is ${over[2]}`;
}

export function formFault(thing: Thing): string | undefined {
  const { size, orientation } = thing;
  const smallest = isObject(thing) || isSolid(thing) ? LIMITS.smallest : 0;
  const largest = isObject(thing) ? LIMITS.largestObject : LIMITS.largestScenery;
  if (!size.every((side) => side >= smallest && side <= largest))
    return `measures ${size.join(" × ")} m, and each side must be from ${smallest} to ${largest} m`;
  if (!(Math.abs(Math.hypot(...orientation) - 1) < 0.001))
    return `has the orientation [${orientation.join(", ")}], which is not a quaternion of length 1`;
  if (!isObject(thing)) return undefined;
  if (!(thing.mass >= 1e-3 && thing.mass <= 1e4))
    return `weighs ${thing.mass} kg, and must weigh from 1 g to 10 tonnes`;
  const equalSides = { sphere: 3, cylinder: 2, cube: 1 }[thing.shape];
  if (size.slice(0, equalSides).every((side) => Math.abs(side - size[0]) < 1e-6)) return undefined;
  return `measures ${size.join(" × ")} m, but the first ${equalSides} lengths of a ${thing.shape} must be equal`;
}

export function placeFault(thing: Thing, { world, objects }: Scene): string | undefined {
  const distance = length(thing.position);
  if (!(distance <= LIMITS.farthest))
    return `is ${figure(distance)} m from the origin, and the limit is ${LIMITS.farthest} m`;
  if (world === "table") {
    if (!isObject(thing) && thing.kind === "ramp") return 'needs gravity: set the scene\'s world to "room"';
    const isUpright = Math.hypot(thing.orientation[0], thing.orientation[1]) < 0.001;
    if (!isUpright && (isObject(thing) || thing.kind !== "screen"))
      return "is tilted, but on the table all stands upright";
  }
  if (!isObject(thing)) {
    const top = farthestPoint(thing, [0, 0, 1])[2];
    const isTooLow = objects.length > 0 && objects.every(({ size }) => top < Math.min(...size) / 2);
    const isBlind = world === "room" && isSensor(thing) && isTooLow;
    return isBlind ? `is ${figure(top)} m high, so no object's centre can enter it; make it taller` : undefined;
  }
  const lowest = farthestPoint(thing, [0, 0, -1])[2];
  const advice = `its centre belongs at a height of ${figure(thing.position[2] - lowest)} m`;
  if (lowest < -SLACK) return `starts ${figure(-lowest)} m deep in the floor; ${advice}`;
  return world === "table" && lowest > SLACK ? `floats ${figure(lowest)} m above the table; ${advice}` : undefined;
}

/** In one step an object may move half its own thickness. Beyond that its centre could pass the face that it hits. */
export function speedFault(object: SceneObject, velocity: Vector3, { world, physics }: Scene): string | undefined {
  if (world === "table" && velocity[2] !== 0) return "has an upward or downward velocity, but the table is flat";
  const drop = world === "room" ? Math.max(farthestPoint(object, [0, 0, -1])[2], 0) : 0;
  const speed = Math.sqrt(length(velocity) ** 2 + 2 * physics.gravity * drop);
  const thickness = Math.min(...object.size.slice(0, world === "room" ? 3 : 2));
  const limit = (thickness / 2) * STEPS_PER_SECOND;
  if (speed <= limit) return undefined;
  const how = length(velocity) <= limit ? "would fall" : "moves";
  return `${how} at ${figure(speed)} m/s, and the limit for an object ${thickness} m thick is ${figure(limit)} m/s`;
}

export function spinFault({ spin }: SceneObject, { world, physics }: Scene): string | undefined {
  const rate = length(spin);
  if (!(rate <= LIMITS.spin)) return `spins at ${figure(rate)} radians a second, and the limit is ${LIMITS.spin}`;
  if (rate > 0 && !physics.spins) return "has a spin, but physics.spins is false";
  return world === "table" && (spin[0] !== 0 || spin[1] !== 0)
    ? "can spin only about the vertical on the table"
    : undefined;
}

export function startFault({ startsAt = 0 }: SceneObject, { frameCount, fps }: Scene): string | undefined {
  const last = (frameCount - 1) / fps;
  return startsAt >= 0 && startsAt <= last
    ? undefined
    : `starts at ${startsAt} s, but the clip runs from 0 to ${last} s`;
}

export function changeFault(
  change: Exclude<PhysicalIntervention, { kind: "pass-through" }>,
  rollout: Rollout,
): string | undefined {
  const { scene } = rollout;
  const object = rollout.object(change.object);
  if (change.kind === "pin" && change.afterTouching !== undefined) rollout.id(change.afterTouching);
  if (change.kind === "speed") {
    if (!(change.factor >= 0)) return `is given ${change.factor} times its speed, and the factor must be 0 or more`;
    return speedFault(object, scale(object.velocity, change.factor), scene);
  }
  if (change.kind !== "launch") return undefined;
  const { frame = 0, velocity } = change;
  if (!Number.isInteger(frame) || frame < 0 || frame >= scene.frameCount)
    return `is launched in frame ${frame}, but the frames are 0 to ${scene.frameCount - 1}`;
  return speedFault(object, spatial(velocity), scene);
}

/** Things that only touch do not overlap. */
export function overlap(a: SceneObject, b: Thing, { world }: Scene): boolean {
  if (world === "table") return gapOnTable(a, b) < -SLACK;
  return areWithin(0, { ...a, size: a.size.map((side) => side - 2 * SLACK) as Vector3 }, b);
}
