// Closed forms for an object that slides with nothing in its way. They follow btRigidBody::applyDamping: speed decays
// exponentially, and once it is below `damping` (read as m/s) a constant brake brings the object to a real stop.
import { InputError, type Physics, type Vector2 } from "@hvcr/schemas";
import { STEPS_PER_SECOND } from "../engine.js";
import { add, length, type Planar, scale } from "../vector.js";

/** m/s that the brake takes off in every step. */
export const BRAKE_PER_STEP = 0.005;

/** m/s². */
const BRAKE = BRAKE_PER_STEP * STEPS_PER_SECOND;

/** The one law that a free slide depends on. */
type Damped = Pick<Physics, "damping">;

/** Where an object is and how it moves, at one moment. */
export interface Motion {
  position: Planar;
  velocity: Planar;
}

/** The motion of a free object `seconds` later. A negative time looks back. */
export function slide(
  { position, velocity }: Motion,
  seconds: number,
  physics: Damped,
): { position: Vector2; velocity: Vector2 } {
  const speed = length(velocity);
  if (speed === 0 || physics.damping === 0) {
    return { position: add(position, scale(velocity, seconds)), velocity: [velocity[0], velocity[1]] };
  }
  const later = speedAtTimeLeft(timeToStop(speed, physics) - seconds, physics);
  const travelled = slideRange(speed, physics) - slideRange(later, physics);
  return { position: add(position, scale(velocity, travelled / speed)), velocity: scale(velocity, later / speed) };
}

/** The speed of a free object `seconds` later. It is quicker than {@link slide}, which also finds the place. */
export function speedAfter(speed: number, seconds: number, physics: Damped): number {
  const unbraked = speed * Math.exp(-decayRate(physics) * seconds);
  if (Math.min(speed, unbraked) >= physics.damping) return unbraked;
  return speedAtTimeLeft(timeToStop(speed, physics) - seconds, physics);
}

/** Metres that an object slides before it stops. With no damping, a moving object never does. */
export function slideRange(speed: number, physics: Damped): number {
  if (physics.damping === 0) return speed === 0 ? 0 : Number.POSITIVE_INFINITY;
  const braked = Math.min(speed, physics.damping);
  return (speed - BRAKE * timeToStop(braked, physics)) / decayRate(physics);
}

/** The speed at which an object slides a given distance and stops. Without damping there is none. */
export function speedForRange(metres: number, physics: Damped): number {
  if (metres <= 0) return 0;
  if (physics.damping === 0) throw new InputError(`with no damping, no speed makes an object stop after ${metres} m`);
  const braking = slideRange(physics.damping, physics);
  if (metres >= braking) return physics.damping + decayRate(physics) * (metres - braking);
  // Within the last few centimetres the range has no inverse in closed form.
  let [slow, fast] = [0, physics.damping];
  while (fast - slow > 1e-12) {
    const middle = (slow + fast) / 2;
    if (slideRange(middle, physics) < metres) slow = middle;
    else fast = middle;
  }
  return fast;
}

function decayRate({ damping }: Damped): number {
  return -Math.log(1 - damping);
}

function timeToStop(speed: number, physics: Damped): number {
  const rate = decayRate(physics);
  const braked = Math.min(speed, physics.damping);
  const coasting = speed > braked ? Math.log(speed / braked) : 0;
  return (coasting + Math.log(1 + (rate * braked) / BRAKE)) / rate;
}

/** The inverse of {@link timeToStop}. */
function speedAtTimeLeft(seconds: number, physics: Damped): number {
  if (seconds <= 0) return 0;
  const rate = decayRate(physics);
  const braking = timeToStop(physics.damping, physics);
  if (seconds > braking) return physics.damping * Math.exp(rate * (seconds - braking));
  return (BRAKE / rate) * (Math.exp(rate * seconds) - 1);
}
