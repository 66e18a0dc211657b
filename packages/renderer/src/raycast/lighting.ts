import type { DirectionalLight } from "three";
import type { Lights } from "../scene/lights.js";
import { Point } from "./point.js";

/** The scene's lights, which are white, as the numbers that shading needs. 1 shows a matte surface in its own colour. */
export class Lighting {
  /** Unit vectors toward the lights. */
  readonly toKey: Point;
  readonly toFill: Point;
  key = 0;
  fill = 0;
  sky = 0;
  ground = 0;
  /** All the light on the open floor, and the key light's share of it. */
  onFloor = 0;
  keyShare = 0;

  constructor({ key, fill, ambient }: Lights) {
    this.toKey = toward(key);
    this.toFill = toward(fill);
    this.key = (key.intensity * key.color.g) / Math.PI;
    this.fill = (fill.intensity * fill.color.g) / Math.PI;
    this.sky = (ambient.intensity * ambient.color.g) / Math.PI;
    this.ground = (ambient.intensity * ambient.groundColor.g) / Math.PI;
    this.onFloor = this.key * this.toKey.z + this.fill * this.toFill.z + this.sky;
    this.keyShare = (this.key * this.toKey.z) / this.onFloor;
  }
}

function toward(light: DirectionalLight): Point {
  return Point.of(light.position.clone().sub(light.target.position).normalize().toArray());
}
