import type { Vector3 } from "@hvcr/schemas";

/**
 * A point or direction that is written in place. V8 boxes every fractional number that passes to or from a call that
 * it does not inline, so code that runs for each ray passes these.
 */
export class Point {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  static of([x, y, z]: Vector3): Point {
    return new Point().set(x, y, z);
  }
}
