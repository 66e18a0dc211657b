import type Ammo from "ammojs-typed/wasm";
import { ACTIVATION, BulletWorld } from "../bullet-world.js";
import { isObject, type Setup } from "../engine.js";
import { inertiaOf } from "../inertia.js";
import type { Slider } from "./slider.js";

/**
 * A simulation island: sliders that touch, in a Bullet world of their own for the few steps until they part. As nothing else is in that
 * world, nothing else can change the rounding of their collision.
 */
export class Island {
  readonly members: readonly Slider[];
  readonly #world: BulletWorld;
  readonly #bodies: Ammo.btRigidBody[];
  /** Every centre is at this height inside Bullet, so that bodies of all sizes push each other level. */
  readonly #height: number;

  constructor(members: readonly Slider[], setup: Setup) {
    this.members = members;
    this.#world = new BulletWorld(setup, 0);
    this.#height = setup.physics.halfSize;
    this.#bodies = members.map((slider) => this.#add(slider, setup.physics.spins));
  }

  /** Advances one step, and gives the pairs that pushed on each other during it, in the scene's order. */
  step(): [Slider, Slider][] {
    const world = this.#world;
    this.#forEachFree((slider, body) => {
      slider.damp();
      if (slider.spin !== 0) world.place(body, [...slider.position, this.#height], slider.orientation);
      body.setLinearVelocity(world.vector(slider.vx, slider.vy, 0));
      body.setAngularVelocity(world.vector(0, 0, slider.spin));
    });
    const pushed: [number, number][] = [];
    world.step((a, b, manifold) => {
      if (pushes(manifold)) pushed.push([Math.min(a, b), Math.max(a, b)]);
    });
    this.#forEachFree((slider, body) => {
      const [origin, velocity] = [body.getWorldTransform().getOrigin(), body.getLinearVelocity()];
      slider.position[0] = origin.x();
      slider.position[1] = origin.y();
      slider.vx = velocity.x();
      slider.vy = velocity.y();
      slider.spin = body.getAngularVelocity().z();
      slider.turn();
    });
    pushed.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    return pushed.map(([a, b]) => [this.members[a] as Slider, this.members[b] as Slider]);
  }

  destroy(): void {
    this.#world.destroy();
  }

  #forEachFree(visit: (slider: Slider, body: Ammo.btRigidBody) => void): void {
    this.members.forEach((slider, index) => {
      if (!slider.fixed) visit(slider, this.#bodies[index] as Ammo.btRigidBody);
    });
  }

  #add({ thing, shape, size: [x, y], fixed, position, orientation }: Slider, spins: boolean): Ammo.btRigidBody {
    const world = this.#world;
    const isFree = isObject(thing) && !fixed;
    const body = world.add({
      thing,
      // In the plane an upright cylinder collides just as a sphere does, and Bullet's test for spheres is exact.
      // A box is as tall as it is long, so that the shortest way out of an overlap is never upward.
      shape:
        shape === "cube"
          ? new world.bullet.btBoxShape(world.vector(x / 2, y / 2, Math.max(x, y) / 2))
          : new world.bullet.btSphereShape(x / 2),
      mass: isFree ? thing.mass : 0,
      inertia: [0, 0, isFree && spins ? inertiaOf(thing)[2] : 0],
      position: [...position, this.#height],
      orientation,
      skin: 0,
    });
    if (!isFree) return body;
    body.setLinearFactor(world.vector(1, 1, 0));
    body.setAngularFactor(world.vector(0, 0, spins ? 1 : 0));
    body.setActivationState(ACTIVATION.neverSleeps);
    return body;
  }
}

function pushes(manifold: Ammo.btPersistentManifold): boolean {
  for (let i = manifold.getNumContacts() - 1; i >= 0; i--) {
    const point = manifold.getContactPoint(i);
    // A point outlives its contact by a few steps, and keeps its last impulse.
    if (point.getDistance() <= 0 && point.getAppliedImpulse() > 0) return true;
  }
  return false;
}
