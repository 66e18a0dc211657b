import { radians, type Vector2, type Vector3 } from "@hvcr/schemas";
import type { Size } from "@hvcr/video";
import { focalLengthOf } from "../picture.js";
import { LOOK } from "./laws.js";

/**
 * A camera of the default look, as far as a featureless floor can show it: its azimuth and its place along the table
 * are lost. So the table's origin is at the picture's centre, with x to the right, y away, and z from objects' centres.
 */
export class PinholeCamera {
  /** In pixels. */
  readonly focalLength: number;
  readonly eye: Vector3;
  readonly #sin: number;
  readonly #cos: number;

  /**
   * @param elevation Degrees above the table.
   * @param distance Metres from the eye to the origin.
   */
  constructor(
    readonly size: Size,
    readonly elevation: number,
    readonly distance: number,
  ) {
    this.focalLength = focalLengthOf(size, LOOK.camera.fov);
    this.#sin = Math.sin(radians(elevation));
    this.#cos = Math.cos(radians(elevation));
    this.eye = [0, -distance * this.#cos, distance * this.#sin];
  }

  /** The direction in which a pixel looks. */
  ray([column, row]: Vector2): Vector3 {
    const up = (this.size.height / 2 - row) / this.focalLength;
    return [(column - this.size.width / 2) / this.focalLength, this.#cos + up * this.#sin, up * this.#cos - this.#sin];
  }

  /** Where an object is whose centre shows at a pixel. */
  toTable(pixel: Vector2): Vector2 {
    const [x, y, z] = this.ray(pixel);
    const depth = -this.eye[2] / z;
    return [x * depth, this.eye[1] + y * depth];
  }

  toPixel([x, y]: Vector2): Vector2 {
    const scale = this.focalLength / (this.distance + y * this.#cos);
    return [this.size.width / 2 + x * scale, this.size.height / 2 - y * this.#sin * scale];
  }
}
