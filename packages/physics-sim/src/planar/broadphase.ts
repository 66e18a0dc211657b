import { ContactHistory } from "../contact-history.js";
import { isObject, type Setup, STEPS_PER_SECOND } from "../engine.js";
import { gap, shareHeight } from "./gap.js";
import type { Slider } from "./slider.js";

/** Metres. Bullet takes over at this gap, which is more than its own measure can differ from ours. */
const NEAR = 0.001;

interface Pair {
  a: Slider;
  b: Slider;
  isNear: boolean;
  /** The step before which `isNear` cannot change. */
  due: number;
  history: ContactHistory;
}

/** Which sliders are about to touch. Sliders only slow down, so a pair that is far apart need not be measured for long. */
export class Broadphase {
  /** The next step at which any pair must be measured. */
  due = 0;
  readonly #sliders: readonly Slider[];
  readonly #pairs: Pair[] = [];

  constructor(sliders: readonly Slider[], { passThroughs }: Setup) {
    this.#sliders = sliders;
    for (const [index, b] of sliders.entries()) {
      for (const a of sliders.slice(0, index)) {
        if (!isObject(a.thing) || !shareHeight(a.thing, b.thing)) continue;
        if (passThroughs.some((pair) => pair.includes(a.thing) && pair.includes(b.thing))) continue;
        this.#pairs.push({ a, b, isNear: false, due: 0, history: new ContactHistory() });
      }
    }
  }

  /** Call it when a slider may have sped up. */
  disturb(slider: Slider): void {
    for (const pair of this.#pairs) if (pair.a === slider || pair.b === slider) pair.due = 0;
    this.due = 0;
  }

  history(a: Slider, b: Slider): ContactHistory | undefined {
    return this.#pairs.find((pair) => (pair.a === a && pair.b === b) || (pair.a === b && pair.b === a))?.history;
  }

  /** The sets of sliders that could push on each other in this step, each in the scene's order. */
  groups(step: number): Slider[][] {
    const near: Pair[] = [];
    this.due = Number.POSITIVE_INFINITY;
    for (const pair of this.#pairs) {
      if (pair.due <= step) measure(pair, step);
      if (pair.isNear) near.push(pair);
      this.due = Math.min(this.due, pair.due);
    }
    return near.length === 0 ? [] : this.#connect(near);
  }

  #connect(near: readonly Pair[]): Slider[][] {
    const groups: Slider[][] = [];
    for (const { a, b } of near) {
      const mover = a.isMoving ? a : b;
      if (!mover.isMoving || groups.some((group) => group.includes(mover))) continue;
      const reached = new Set([mover]);
      for (const slider of reached) {
        // A push does not travel through what cannot move, so two balls at one wall stay out of each other's world.
        if (slider.fixed) continue;
        for (const pair of near) if (pair.a === slider || pair.b === slider) reached.add(pair.a).add(pair.b);
      }
      groups.push(this.#sliders.filter((slider) => reached.has(slider)));
    }
    return groups;
  }
}

function measure(pair: Pair, step: number): void {
  const room = gap(pair.a, pair.b) - NEAR;
  const stride = (pair.a.topSpeed + pair.b.topSpeed) / STEPS_PER_SECOND;
  pair.isNear = room <= 0;
  pair.due = stride === 0 ? Number.POSITIVE_INFINITY : step + Math.max(Math.floor(room / stride), 1);
}
