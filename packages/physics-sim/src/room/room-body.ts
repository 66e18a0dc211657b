import type { Physics, Pose, Quaternion, SceneObject, Vector3 } from "@hvcr/schemas";
import { distance, length } from "@hvcr/schemas/vector";
import type Ammo from "ammojs-typed/wasm";
import { ACTIVATION, type BulletWorld, GROUPS } from "../bullet-world.js";
import type { Body } from "../engine.js";
import { inertiaOf } from "../inertia.js";
import { resistRolling } from "./resist-rolling.js";
import { RestDetector } from "./rest-detector.js";
import { shapeOf } from "./shapes.js";
import { reachOf } from "./solid-gap.js";

/**
 * Metres apart at which things in the room touch. With none, a resting object would fall and bounce in alternate
 * steps; with more, a blow would lose a noticeable part of its bounce.
 */
export const SKIN = 0.0005;

const STILL: Vector3 = [0, 0, 0];

/** An object in the room. */
export class RoomBody implements Body {
  readonly object: SceneObject;
  /** Metres from its centre to its farthest point. */
  readonly reach: number;
  /** The object where it is now. */
  readonly placed: SceneObject;
  /** m/s. No part of it moves faster. */
  speed = 0;
  readonly #world: BulletWorld;
  readonly #physics: Physics;
  readonly #body: Ammo.btRigidBody;
  readonly #rest: RestDetector;
  #bounces = true;
  #state: "free" | "held" | "pinned" = "free";

  constructor(object: SceneObject, world: BulletWorld, physics: Physics) {
    const { position, orientation, mass, shape } = object;
    this.object = object;
    this.placed = { ...object };
    this.reach = reachOf(object);
    this.#world = world;
    this.#physics = physics;
    this.#body = world.add({
      thing: object,
      shape: shapeOf(object, world),
      mass,
      inertia: physics.spins ? inertiaOf(object) : STILL,
      position,
      orientation,
      skin: SKIN,
      ignores: shape === "cube" ? GROUPS.flatFloor : GROUPS.boxFloor,
    });
    this.#body.setDamping(physics.damping, physics.damping);
    // Bullet would wait two seconds to put a body to sleep. `RestDetector` decides instead.
    this.#body.setSleepingThresholds(0, 0);
    this.#rest = new RestDetector(object, this.reach);
    this.launch(object.velocity, object.spin);
  }

  get isSettled(): boolean {
    return this.#rest.isSettled;
  }

  isWithinReachOf(other: RoomBody): boolean {
    return distance(this.placed.position, other.placed.position) < this.reach + other.reach + 2 * SKIN;
  }

  set bounces(bounces: boolean) {
    if (bounces === this.#bounces) return;
    this.#bounces = bounces;
    this.#body.setRestitution(bounces ? Math.sqrt(this.#physics.restitution) : 0);
  }

  /**
   * Follows each step.
   * @param load The impulse with which other things pressed on it, in N s.
   */
  afterStep(load: number, isHeaped: boolean, steps: number): void {
    if (this.#state === "pinned" || !this.#body.isActive()) return;
    if (this.#state === "held") {
      // What leans or lies on it must not push it away.
      this.#world.place(this.#body, this.object.position, this.object.orientation);
      this.#setMotion(STILL, STILL);
    } else {
      if (this.object.shape !== "cube" && load > 0) this.#resistRolling(load);
      this.placed.position = this.#position();
      this.placed.orientation = this.#orientation();
      const restingPlace = this.#rest.follow(this.placed, isHeaped, steps);
      if (restingPlace) this.#world.place(this.#body, restingPlace.position, restingPlace.orientation);
      this.speed =
        length(read(this.#body.getLinearVelocity())) + length(read(this.#body.getAngularVelocity())) * this.reach;
    }
    // Bullet puts drowsy bodies to sleep when all those near them are drowsy too.
    if (this.isSettled) this.#body.setActivationState(ACTIVATION.drowsy);
  }

  pose(): Pose {
    if (this.#rest.still) return this.#rest.still;
    const { velocity, spin } = this.motion();
    return this.#rest.moving(this.placed, velocity, spin);
  }

  motion(): ReturnType<Body["motion"]> {
    const { still } = this.#rest;
    if (still) return { position: this.#position(), velocity: STILL, spin: STILL };
    const [velocity, spin] = [read(this.#body.getLinearVelocity()), read(this.#body.getAngularVelocity())];
    return { position: this.#position(), velocity, spin };
  }

  launch(velocity: Vector3, spin: Vector3): void {
    if (this.#state === "pinned") return;
    const turning = this.#physics.spins ? spin : STILL;
    this.#setMotion(velocity, turning);
    if (length(velocity) + length(turning) > 0) this.#free();
  }

  /** Ends a hold. Call it when the object is struck. */
  release(): void {
    if (this.#state === "held") this.#free();
  }

  hold(): void {
    if (this.#state !== "pinned") this.#stop("held");
  }

  pin(): void {
    if (this.#state === "pinned") return;
    this.#stop("pinned");
    this.#body.setMassProps(0, this.#world.vector(0, 0, 0));
    this.#body.updateInertiaTensor();
    this.#body.setActivationState(ACTIVATION.asleep);
  }

  retire(): void {
    this.#stop("pinned");
    this.#world.remove(this.#body);
  }

  #free(): void {
    this.#state = "free";
    this.#body.setGravity(this.#world.vector(0, 0, -this.#physics.gravity));
    this.#body.activate();
    this.#rest.stir(this.placed);
  }

  #stop(state: "held" | "pinned"): void {
    this.#state = state;
    this.#setMotion(STILL, STILL);
    this.#body.setGravity(this.#world.vector(0, 0, 0));
    this.#rest.stop(this.placed);
  }

  /** Bullet's own rolling resistance ignores the load, and jerks a ball to a halt. */
  #resistRolling(load: number): void {
    const spin = resistRolling(read(this.#body.getAngularVelocity()), load, this.object, this.#physics);
    this.#body.setAngularVelocity(this.#world.vector(...spin));
  }

  #setMotion(velocity: Vector3, spin: Vector3): void {
    this.speed = length(velocity) + length(spin) * this.reach;
    this.#body.setLinearVelocity(this.#world.vector(...velocity));
    this.#body.setAngularVelocity(this.#world.vector(...spin));
  }

  #position(): Vector3 {
    return read(this.#body.getWorldTransform().getOrigin());
  }

  #orientation(): Quaternion {
    const rotation = this.#body.getWorldTransform().getRotation();
    return [rotation.x(), rotation.y(), rotation.z(), rotation.w()];
  }
}

function read(vector: Ammo.btVector3): Vector3 {
  return [vector.x(), vector.y(), vector.z()];
}
