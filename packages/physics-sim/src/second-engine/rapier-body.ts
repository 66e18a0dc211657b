import type RAPIER from "@dimforge/rapier3d-deterministic-compat";
import type { Physics, Pose, SceneObject, Vector3 } from "@hvcr/schemas";
import { length } from "@hvcr/schemas/vector";
import type { Body } from "../engine.js";
import { resistRolling } from "../room/resist-rolling.js";
import { RestDetector } from "../room/rest-detector.js";
import { reachOf } from "../room/solid-gap.js";
import { fromRotation, fromVector, toRotation, toVector } from "./rapier.js";

const STILL: Vector3 = [0, 0, 0];

/** An object in Rapier's room. */
export class RapierBody implements Body {
  readonly object: SceneObject;
  /** The object where it is now. */
  readonly placed: SceneObject;
  readonly #body: RAPIER.RigidBody;
  readonly #physics: Physics;
  readonly #rest: RestDetector;
  #state: "free" | "held" | "pinned" = "free";

  constructor(object: SceneObject, body: RAPIER.RigidBody, physics: Physics) {
    this.object = object;
    this.placed = { ...object };
    this.#body = body;
    this.#physics = physics;
    this.#rest = new RestDetector(object, reachOf(object));
    // Rapier's damping is a rate, and a scene's is the share that is lost in a second.
    body.setLinearDamping(-Math.log(1 - physics.damping));
    body.setAngularDamping(-Math.log(1 - physics.damping));
    body.lockRotations(!physics.spins, false);
    this.launch(object.velocity, object.spin);
  }

  get isSettled(): boolean {
    return this.#rest.isSettled;
  }

  /** @param load The impulse with which other things pressed on it in this step, in N s. */
  afterStep(load: number, steps: number): void {
    const body = this.#body;
    if (this.#state === "pinned" || (this.isSettled && body.isSleeping())) return;
    if (this.#state === "held") {
      if (load === 0) return;
      // What leans or lies on it must not push it away.
      body.setTranslation(toVector(this.object.position), false);
      body.setRotation(toRotation(this.object.orientation), false);
      this.#setMotion(STILL, STILL);
      return;
    }
    if (this.object.shape !== "cube" && load > 0)
      body.setAngvel(toVector(resistRolling(fromVector(body.angvel()), load, this.object, this.#physics)), false);
    this.placed.position = fromVector(body.translation());
    this.placed.orientation = fromRotation(body.rotation());
    this.#rest.follow(this.placed, false, steps);
  }

  pose(): Pose {
    const { velocity, spin } = this.motion();
    return this.#rest.still ?? this.#rest.moving(this.placed, velocity, spin);
  }

  motion(): ReturnType<Body["motion"]> {
    const { position } = this.placed;
    if (this.#rest.still) return { position, velocity: STILL, spin: STILL };
    return { position, velocity: fromVector(this.#body.linvel()), spin: fromVector(this.#body.angvel()) };
  }

  launch(velocity: Vector3, spin: Vector3): void {
    if (this.#state === "pinned") return;
    const turning = this.#physics.spins ? spin : STILL;
    this.#setMotion(velocity, turning);
    if (length(velocity) + length(turning) > 0) this.#become("free");
  }

  release(): void {
    if (this.#state === "held") this.#become("free");
  }

  hold(): void {
    if (this.#state !== "pinned") this.#become("held");
  }

  pin(): void {
    this.#become("pinned");
    this.#body.lockTranslations(true, false);
    this.#body.lockRotations(true, false);
  }

  retire(): void {
    this.#become("pinned");
    this.#body.setEnabled(false);
  }

  #become(state: "free" | "held" | "pinned"): void {
    this.#state = state;
    this.#body.setGravityScale(state === "free" ? 1 : 0, true);
    if (state === "free") {
      this.#body.wakeUp();
      this.#rest.stir(this.placed);
    } else {
      this.#setMotion(STILL, STILL);
      this.#rest.stop(this.placed);
    }
  }

  #setMotion(velocity: Vector3, spin: Vector3): void {
    this.#body.setLinvel(toVector(velocity), false);
    this.#body.setAngvel(toVector(spin), false);
  }
}
