import type { Vector3 } from "@hvcr/schemas";
import { scale } from "@hvcr/schemas/vector";
import { entry } from "./entry.js";
import type { PixelRays } from "./frustum.js";
import type { Form, Solid } from "./solid.js";

/** A camera's rays in the axes of a solid in its present pose. */
export class LocalRays implements PixelRays {
  readonly eye: Vector3;
  readonly first: Vector3;
  readonly across: Vector3;
  readonly down: Vector3;
  private readonly form: Form;

  constructor(solid: Solid, { eye, first, across, down }: PixelRays) {
    this.form = solid.form;
    this.eye = solid.toLocal(scale(solid.from(eye), -1));
    this.first = solid.toLocal(first);
    this.across = solid.toLocal(across);
    this.down = solid.toLocal(down);
  }

  /** The depth at which a ray enters the solid; Infinity if it misses or starts inside. */
  depth(column: number, row: number): number {
    const { form, eye, first, across, down } = this;
    const da = first[0] + across[0] * column + down[0] * row;
    const db = first[1] + across[1] * column + down[1] * row;
    const dc = first[2] + across[2] * column + down[2] * row;
    const enter = entry(form, eye[0], eye[1], eye[2], da, db, dc);
    const leave = -entry(form, eye[0], eye[1], eye[2], -da, -db, -dc);
    return enter > 0 && enter < leave ? enter : Infinity;
  }
}
