import { type Pose, type Quaternion, rounded, type Vector3 } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { STEPS_PER_SECOND } from "../engine.js";
import { angleBetween } from "../rotation.js";

/** An object is at rest once no part of it has strayed this many metres for so many steps. A heap never stops creeping. */
const STRAY = { alone: 0.001, heaped: 0.006 };
const QUIET_STEPS = STEPS_PER_SECOND / 5;

/** A whole motion shorter than this share of an object's reach could not be seen, and is left out of its poses. */
const UNSEEN = 0.01;

export type Place = Pick<Pose, "position" | "orientation">;

/**
 * Decides when an object is at rest, and gives its poses. Under gravity Bullet never quite stops a body, so rest is
 * judged by how far it goes rather than by its speed, and an object at rest keeps one pose exactly. That is known only
 * afterwards, so the last few poses may be put right after they were given.
 */
export class RestDetector {
  /** Its pose while it is at rest. */
  still: Pose | undefined;
  readonly #reach: number;
  /** Where it was when it last strayed. */
  #anchor: Place;
  #quietSteps = 0;
  /** Where it last rested, until it has visibly left that place. */
  #home: Pose | undefined;
  /** The poses that will be put right if it comes to rest now. */
  #doubtful: Pose[] = [];

  /** It starts at rest, but not yet settled: it may be about to fall. */
  constructor({ position, orientation }: Place, reach: number) {
    this.#reach = reach;
    this.#anchor = { position, orientation };
    this.still = poseOf(this.#anchor);
    this.#home = this.still;
  }

  /** Whether it has been still for long enough to sleep. */
  get isSettled(): boolean {
    return this.#quietSteps >= QUIET_STEPS;
  }

  /**
   * Takes where the object is after a step. While it is at rest, this now and then gives the place to put it back in:
   * things that lean on each other creep, and would in time seem to start again.
   */
  follow(place: Place, isHeaped: boolean, steps: number): Place | undefined {
    if (this.#distance(place, this.#anchor) > (isHeaped ? STRAY.heaped : STRAY.alone)) this.stir(place);
    else this.#quietSteps += steps;
    if (this.isSettled && !this.still) {
      const still = this.#home ?? poseOf(place);
      for (const pose of this.#doubtful) delete Object.assign(pose, still).spin;
      this.stop(place, still);
    }
    return this.#quietSteps > QUIET_STEPS && this.#quietSteps % QUIET_STEPS < steps ? this.#anchor : undefined;
  }

  stir({ position, orientation }: Place): void {
    this.#anchor = { position, orientation };
    this.#quietSteps = 0;
    this.still = undefined;
    if (this.#home && this.#distance(this.#anchor, this.#home) > UNSEEN * this.#reach) this.#home = undefined;
    if (!this.#home) this.#doubtful.length = 0;
  }

  stop({ position, orientation }: Place, still = poseOf({ position, orientation })): void {
    this.#anchor = { position, orientation };
    this.#quietSteps = QUIET_STEPS;
    this.still = still;
    this.#home = still;
    this.#doubtful = [];
  }

  /** The pose of an object that is not at rest. */
  moving(place: Place, velocity: Vector3, spin: Vector3): Pose {
    const pose = poseOf(place, velocity);
    if (spin.some((rate) => rounded(rate) !== 0)) pose.spin = spin.map(rounded) as Vector3;
    this.#doubtful.push(pose);
    return pose;
  }

  /** The most by which any part of the object differs between two places. */
  #distance(a: Place, b: Place): number {
    return distance(a.position, b.position) + angleBetween(a.orientation, b.orientation) * this.#reach;
  }
}

function poseOf({ position, orientation }: Place, velocity: Vector3 = [0, 0, 0]): Pose {
  return {
    position: position.map(rounded) as Vector3,
    orientation: orientation.map(rounded) as Quaternion,
    velocity: velocity.map(rounded) as Vector3,
  };
}
