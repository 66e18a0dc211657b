import type { PixelRays } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";
import { floatMemory, uniformAt } from "./kernels.js";

/** The names of assembly/uniforms.ts. */
type Name =
  | "ORIGIN"
  | "FIRST"
  | "ACROSS"
  | "DOWN"
  | "FORWARD"
  | "CENTRE"
  | "FROM_EYE"
  | "AXIS_A"
  | "AXIS_B"
  | "AXIS_C"
  | "HALF"
  | "BEVEL"
  | "TO_KEY"
  | "TO_FILL";

/** Values for some of the kernels' uniforms, kept in a form that is quick to set for each tile. */
export class Uniforms {
  private readonly places: number[] = [];
  private readonly values: number[] = [];

  /** The rays are those that the kernels will cast. */
  constructor({ eye, first, across, down }: PixelRays, others: Partial<Record<Name, Vector3>> = {}) {
    const all = { ORIGIN: eye, FIRST: first, ACROSS: across, DOWN: down, ...others };
    for (const [name, vector] of Object.entries(all)) {
      const place = uniformAt(name);
      this.places.push(place, place + 1, place + 2);
      this.values.push(...vector);
    }
  }

  use(): void {
    const { places, values } = this;
    for (let i = 0; i < places.length; i++) floatMemory[places[i] as number] = values[i] as number;
  }
}
