import { RepeatWrapping } from "three";
import { type GrayImage, grayImageOf } from "../scene/gray-texture.js";
import type { Surface } from "../scene/meshes.js";
import type { Projection } from "../scene/pattern.js";

/** A material's gray `map`, read at points of the surface. */
export class PatternMap {
  readonly mean: number;
  /** Texels in a metre. */
  readonly density: number;

  static of({ mesh: { material }, projection }: Surface): PatternMap | undefined {
    if (!material.map || !projection) return undefined;
    return new PatternMap(grayImageOf(material.map), projection, material.map.wrapS === RepeatWrapping);
  }

  private constructor(
    private readonly image: GrayImage,
    private readonly projection: Projection,
    private readonly repeats: boolean,
  ) {
    this.mean = image.values.reduce((sum, value) => sum + value) / image.values.length;
    this.density = image.width * Math.hypot(...projection.u);
  }

  /** The value at a point in the mesh's own axes, in metres. */
  at(a: number, b: number, c: number): number {
    const { u, v } = this.projection;
    const { width, height, values } = this.image;
    const x = this.texel(a * u[0] + b * u[1] + c * u[2] + 0.5, width);
    const y = this.texel(a * v[0] + b * v[1] + c * v[2] + 0.5, height);
    const column = x | 0;
    const row = y | 0;
    const right = column + 1 < width ? column + 1 : 0;
    const near = row * width;
    const far = row + 1 < height ? near + width : 0;
    const share = x - column;
    const first = (values[near + column] as number) * (1 - share) + (values[near + right] as number) * share;
    const second = (values[far + column] as number) * (1 - share) + (values[far + right] as number) * share;
    return first + (second - first) * (y - row);
  }

  /** From 0 at the first texel's centre to less than `count`. */
  private texel(coordinate: number, count: number): number {
    const place = coordinate * count - 0.5;
    if (!this.repeats) return Math.min(count - 1, Math.max(0, place));
    return Math.min(count - 1e-6, place - count * Math.floor(place / count));
  }
}
