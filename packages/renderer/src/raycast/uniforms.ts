import type { PixelRays } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";
import { floatMemory, uniformAt } from "./kernels.js";

/** By the names of assembly/uniforms.ts. */
type Values = Record<string, Vector3>;

/** Values for some of the kernels' uniforms, kept in a form that is quick to set for each tile. */
export class Uniforms {
  private readonly places: number[] = [];
  private readonly values: number[] = [];

  constructor(values: Values) {
    for (const [name, vector] of Object.entries(values)) {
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

/** The rays that the kernels are to cast. */
export function rayUniforms({ eye, first, across, down }: PixelRays): Values {
  return { ORIGIN: eye, FIRST: first, ACROSS: across, DOWN: down };
}
