import type { PhysicalIntervention } from "@hvcr/schemas";
import { scale } from "@hvcr/schemas/vector";
import { type Body, STEPS_PER_SECOND } from "./engine.js";
import { frameOf } from "./interventions.js";
import type { Rollout } from "./rollout.js";

/**
 * Holds the objects that have a `startsAt`, and sets each off at its time. A `speed` change scales that start. A `hold`
 * cancels it, and so does a `launch` that comes no later.
 */
export class LateStarts {
  readonly #waiting: { body: Body; step: number; factor: number }[] = [];

  constructor(bodies: readonly Body[], changes: readonly PhysicalIntervention[], rollout: Rollout) {
    for (const body of bodies) {
      const { id, startsAt = 0 } = body.object;
      const step = Math.round(startsAt * STEPS_PER_SECOND);
      if (step === 0) continue;
      body.hold();
      const own = changes.filter((change) => "object" in change && rollout.id(change.object) === id);
      const isCancelled = own.some(
        (change) =>
          change.kind === "hold" || (change.kind === "launch" && frameOf(change) / rollout.scene.fps <= startsAt),
      );
      const factor = own.reduce((product, change) => product * (change.kind === "speed" ? change.factor : 1), 1);
      if (!isCancelled) this.#waiting.push({ body, step, factor });
    }
    this.#waiting.sort((a, b) => a.step - b.step);
  }

  get nextStep(): number {
    return this.#waiting[0]?.step ?? Number.POSITIVE_INFINITY;
  }

  startAt(step: number): void {
    for (let next = this.#waiting[0]; next?.step === step; next = this.#waiting[0]) {
      const { body, factor } = next;
      this.#waiting.shift();
      body.launch(scale(body.object.velocity, factor), scale(body.object.spin, factor));
      body.release?.();
    }
  }
}
