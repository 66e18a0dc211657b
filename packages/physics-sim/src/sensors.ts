import type { Scenery, Vector3 } from "@hvcr/schemas";
import { subtract } from "@hvcr/schemas/vector";
import type { Body } from "./engine.js";
import { unrotate } from "./rotation.js";

/** Watches one object's centre for entries into one gate or region. An object that starts inside has not entered. */
export class Sensor {
  readonly body: Body;
  readonly piece: Scenery;
  /** How many of the piece's axes count: on the table, height does not. */
  readonly #axes: number;
  /** In the piece's own axes. */
  #last: Vector3;

  constructor(body: Body, piece: Scenery, axes: number) {
    this.body = body;
    this.piece = piece;
    this.#axes = axes;
    this.#last = this.#locate();
  }

  /** Whether the centre has come in since the last call, even if it has gone right through. */
  hasEntered(): boolean {
    const from = this.#last;
    this.#last = this.#locate();
    return !this.#crosses(from, from) && this.#crosses(from, this.#last);
  }

  #locate(): Vector3 {
    return unrotate(this.piece.orientation, subtract(this.body.motion().position, this.piece.position));
  }

  /** The slab test of a segment against a box. */
  #crosses(from: Vector3, to: Vector3): boolean {
    let enters = 0;
    let leaves = 1;
    for (let axis = 0; axis < this.#axes; axis++) {
      const half = (this.piece.size[axis] as number) / 2;
      const start = from[axis] as number;
      const travel = (to[axis] as number) - start;
      if (travel === 0 && Math.abs(start) > half) return false;
      if (travel === 0) continue;
      enters = Math.max(enters, (-Math.sign(travel) * half - start) / travel);
      leaves = Math.min(leaves, (Math.sign(travel) * half - start) / travel);
    }
    return enters <= leaves;
  }
}
