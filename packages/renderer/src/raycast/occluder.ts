import { cross, length, normalize, type Solid, scale } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";
import type { BoundingSphere } from "./bounding-sphere.js";
import { FORM_CODES, kernels } from "./kernels.js";
import { Table } from "./table.js";
import { Uniforms } from "./uniforms.js";

// biome-ignore format: one direction to a bracket reads best on one line
const EDGES: Partial<Record<Solid["form"], Vector3[]>> = {
  cube: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  wedge: [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 0, -1]],
};

/** A solid as something that keeps light from other surfaces. The kernels measure its lengths in half-sizes. */
export class Occluder {
  private uniforms = new Uniforms({});
  private top = 0;
  /** The sides of a box's or a wedge's silhouette as the key light sees it: a unit normal and a distance for each. */
  private sides = new Table(new Float32Array());
  private sideCount = 0;

  constructor(
    readonly solid: Solid,
    private readonly halfSize: number,
    private readonly toKey: Vector3,
  ) {}

  /** Call when the solid's orientation has changed. */
  turn(): void {
    const { solid, halfSize, toKey } = this;
    this.top = solid.reach(0, 0, 1) / halfSize;
    const normals = (EDGES[solid.form] ?? [])
      .map((edge) => cross(solid.toWorld(edge), toKey))
      .filter((normal) => length(normal) > 1e-9)
      .flatMap((normal) => [normalize(normal), scale(normalize(normal), -1)]);
    this.sides = new Table(
      Float32Array.from(normals.flatMap((normal) => [...normal, solid.reach(...normal) / halfSize])),
    );
    this.sideCount = normals.length;
    this.uniforms = new Uniforms({
      OCCLUDER_A: [solid.ax, solid.ay, solid.az],
      OCCLUDER_B: [solid.bx, solid.by, solid.bz],
      OCCLUDER_C: [solid.cx, solid.cy, solid.cz],
      OCCLUDER_HALF: scale(solid.size, 0.5 / halfSize),
      TO_KEY: toKey,
    });
  }

  /** Makes it the solid whose shadows the kernels find. */
  use(): void {
    const { form, ballRadius } = this.solid;
    this.uniforms.use();
    kernels.setOccluder(FORM_CODES[form], ballRadius / this.halfSize, this.top, this.sides.address(), this.sideCount);
  }

  /** False if no light is kept from a part of another solid. */
  mayShade(other: Solid, { x, y, z, radius }: BoundingSphere): boolean {
    const [atX, atY, atZ] = this.placeOf(other);
    this.use();
    return kernels.mayShade(atX + x, atY + y, atZ + z, radius) !== 0;
  }

  /** Takes its shadow from the light of the batch in hand, which lies on another solid. `influence` is from 0 to 1. */
  shade(other: Solid, count: number, influence: number, isScenery: boolean): void {
    const [atX, atY, atZ] = this.placeOf(other);
    this.use();
    kernels.shadeByOccluder(count, atX, atY, atZ, influence, isScenery);
  }

  private placeOf({ x, y, z }: Solid): Vector3 {
    const { solid, halfSize } = this;
    return [(x - solid.x) / halfSize, (y - solid.y) / halfSize, (z - solid.z) / halfSize];
  }
}
