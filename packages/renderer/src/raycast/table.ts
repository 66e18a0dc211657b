import { freeMemory } from "./kernels.js";

let used = 0;
/** Counts the times that the memory for tables has filled up and been emptied. */
let generation = 0;

/** Numbers that a kernel reads. They are copied into its memory when first needed, and again if others have displaced them. */
export class Table {
  private offset = 0;
  private generation = -1;

  /** The values must not change while the table is in use. */
  constructor(private readonly values: Float32Array | Int32Array) {}

  /** Its address, which holds until another table's is asked for. */
  address(): number {
    if (this.generation !== generation) this.copyIn();
    return freeMemory.byteOffset + this.offset;
  }

  private copyIn(): void {
    const { buffer, byteOffset, byteLength } = this.values;
    if (used + byteLength > freeMemory.length) [used, generation] = [0, generation + 1];
    freeMemory.set(new Uint8Array(buffer, byteOffset, byteLength), used);
    this.offset = used;
    this.generation = generation;
    used += byteLength;
  }
}
