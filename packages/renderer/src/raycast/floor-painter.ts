import { MeshStandardMaterial } from "three";
import type { Surface } from "../scene/meshes.js";
import { ColorRamp } from "./color-ramp.js";
import { FloorPattern } from "./floor-pattern.js";
import type { FloorShadow } from "./floor-shadow.js";
import { kernels, LATTICE, pixels, samples } from "./kernels.js";
import type { RenderContext } from "./render-context.js";
import { TILE } from "./tiles.js";
import { rayUniforms, Uniforms } from "./uniforms.js";

/** Shadows are found at a lattice of points, at every second pixel of every second row. */
const POINTS = LATTICE * LATTICE;

/** Draws the floor in one tile. Above the horizon its colour continues, like a studio's backdrop. */
export class FloorPainter {
  private readonly colors: ColorRamp;
  private readonly pattern: FloorPattern | undefined;
  private readonly uniforms: Uniforms;
  /** The light where no shadow falls. */
  private readonly open: number;
  private column = 0;
  private row = 0;
  private isShaded = false;

  constructor(
    private readonly context: RenderContext,
    floor: Surface,
  ) {
    this.colors = ColorRamp.of(floor.mesh.material);
    this.pattern = FloorPattern.of(floor, context);
    this.uniforms = new Uniforms(rayUniforms(context.rays));
    this.open = floor.mesh.material instanceof MeshStandardMaterial ? context.lighting.onFloor : 1;
  }

  /** Starts on a tile, in full light. */
  begin(column: number, row: number): void {
    this.column = column;
    this.row = row;
    this.isShaded = false;
  }

  add(shadow: FloorShadow): void {
    if (!this.isShaded) {
      this.uniforms.use();
      kernels.castAtFloor(this.column * TILE, this.row * TILE);
    }
    this.isShaded = true;
    shadow.dim(POINTS);
  }

  /** Sets `pixels`. */
  finish(): void {
    if (this.pattern) this.finishPatterned(this.pattern.tile(this.column, this.row));
    else this.finishPlain(pixels, this.colors);
  }

  /** The tile as it would be if the floor had another colour and no pattern. `tile` must be in the kernels' memory. */
  finishPlain(tile: Int32Array, colors: ColorRamp): void {
    if (!this.isShaded) return void tile.fill(colors.under(this.open));
    kernels.lightLattice(this.open, this.context.lighting.keyShare);
    colors.lookUp(POINTS);
    kernels.fillFromLattice(tile.byteOffset);
  }

  private finishPatterned(pattern: Float32Array): void {
    const { light: lights } = samples;
    if (this.isShaded) kernels.lightLattice(this.open, this.context.lighting.keyShare);
    else lights.fill(this.open, 0, POINTS);
    for (let y = 0, pixel = 0; y < TILE; y++) {
      for (let x = 0; x < TILE; x++, pixel++) {
        const at = (y >> 1) * LATTICE + (x >> 1);
        const light = ((lights[at + (x & 1)] as number) + (lights[at + (y & 1) * LATTICE] as number)) / 2;
        pixels[pixel] = this.colors.under(light * (pattern[pixel] as number));
      }
    }
  }
}
