import { type Camera, radians, type Vector2, type Vector3 } from "@hvcr/schemas";
import { addScaled, normalize } from "@hvcr/schemas/vector";
import { FOV } from "@hvcr/stacks/laws";
import type { Size } from "@hvcr/video";
import { focalLengthOf } from "../picture.js";

/**
 * A stack's camera, as far as a featureless floor can show it: its azimuth and its place are lost. So the origin is on
 * the floor under the eye, with x to the right, y away and z up.
 */
export class View {
  /** In pixels. */
  readonly focalLength: number;
  readonly eye: Vector3;
  readonly #sin: number;
  readonly #cos: number;

  /**
   * @param elevation Degrees by which it looks down.
   * @param height Metres from the floor to the eye. One picture cannot show it, but a fall does.
   */
  constructor(
    readonly size: Size,
    readonly elevation: number,
    readonly height: number,
  ) {
    this.focalLength = focalLengthOf(size, FOV);
    this.eye = [0, 0, height];
    this.#sin = Math.sin(radians(elevation));
    this.#cos = Math.cos(radians(elevation));
  }

  get camera(): Camera {
    return { position: this.eye, target: [0, (this.height * this.#cos) / this.#sin, 0], fov: FOV };
  }

  /** The unit vector along which a pixel looks. */
  ray([column, row]: Vector2): Vector3 {
    const up = (this.size.height / 2 - row) / this.focalLength;
    const right = (column - this.size.width / 2) / this.focalLength;
    return normalize([right, this.#cos + up * this.#sin, up * this.#cos - this.#sin]);
  }

  /** The point at a height that a pixel shows. */
  toLevel(pixel: Vector2, z: number): Vector3 {
    const ray = this.ray(pixel);
    return addScaled(this.eye, ray, (z - this.height) / ray[2]);
  }

  pixelsPerMetre(point: Vector3): number {
    return this.focalLength / (point[1] * this.#cos + (this.height - point[2]) * this.#sin);
  }

  toPixel(point: Vector3): Vector2 {
    const scale = this.pixelsPerMetre(point);
    const up = point[1] * this.#sin - (this.height - point[2]) * this.#cos;
    return [this.size.width / 2 + point[0] * scale, this.size.height / 2 - up * scale];
  }
}
