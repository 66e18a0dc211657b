import type { SceneObject } from "@hvcr/schemas";
import type { Body, Engine, Setup } from "../engine.js";
import { Broadphase } from "./broadphase.js";
import { Island } from "./island.js";
import { Slider } from "./slider.js";

/**
 * The planar world. It has no floor or gravity: a floor would tie every object into one solve, so that a distant
 * bystander changed the rounding of a collision. Objects glide outside Bullet, which steps only those that touch.
 */
export class Table implements Engine {
  readonly bodies: readonly Body[];
  readonly #setup: Setup;
  readonly #sliders: readonly Slider[];
  readonly #broadphase: Broadphase;
  #islands: Island[] = [];
  #step = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#sliders = [...setup.objects, ...setup.solids].map((thing) => new Slider(thing, setup.physics));
    this.#broadphase = new Broadphase(this.#sliders, setup);
    this.bodies = setup.objects.map((object, index) => this.#body(object, this.#sliders[index] as Slider));
  }

  advance(steps: number): void {
    for (const end = this.#step + steps; this.#step < end; ) {
      if (this.#broadphase.due <= this.#step) this.#regroup(this.#broadphase.groups(this.#step));
      if (this.#islands.length > 0) this.#collide();
      else this.#glide(Math.min(end, this.#broadphase.due) - this.#step);
    }
  }

  destroy(): void {
    this.#regroup([]);
  }

  #glide(steps: number): void {
    for (const slider of this.#sliders) slider.glide(steps);
    this.#step += steps;
  }

  #collide(): void {
    for (const slider of this.#sliders) {
      if (this.#islands.some(({ members }) => members.includes(slider))) this.#broadphase.disturb(slider);
      else slider.glide(1);
    }
    for (const [a, b] of this.#islands.flatMap((island) => island.step())) {
      if (this.#broadphase.history(a, b)?.renew(this.#step)) this.#setup.onCollision(a.thing, b.thing);
    }
    this.#step++;
  }

  /** Keeps the islands whose members are unchanged, ends the others, and begins the new ones. */
  #regroup(groups: readonly Slider[][]): void {
    const before = this.#islands;
    if (before.length === 0 && groups.length === 0) return;
    this.#islands = groups.map(
      (group) =>
        before.find(({ members }) => members.length === group.length && group.every((one) => members.includes(one))) ??
        new Island(group, this.#setup),
    );
    for (const island of before) if (!this.#islands.includes(island)) island.destroy();
  }

  #body(object: SceneObject, slider: Slider): Body {
    const launch: Body["launch"] = (velocity, spin) => {
      if (slider.fixed) return;
      slider.vx = Math.fround(velocity[0]);
      slider.vy = Math.fround(velocity[1]);
      slider.spin = this.#setup.physics.spins ? Math.fround(spin[2]) : 0;
      this.#broadphase.disturb(slider);
    };
    const hold = (): void => launch([0, 0, 0], [0, 0, 0]);
    launch(object.velocity, object.spin);
    return {
      object,
      launch,
      hold,
      pin: () => {
        hold();
        slider.fixed = true;
        // Its island begins again, with a body that cannot move.
        this.#regroup(this.#islands.flatMap(({ members }) => (members.includes(slider) ? [] : [[...members]])));
      },
      motion: () => ({
        position: [slider.position[0], slider.position[1], object.position[2]],
        velocity: [slider.vx, slider.vy, 0],
        spin: [0, 0, slider.spin],
      }),
      pose: () => slider.pose(),
    };
  }
}
