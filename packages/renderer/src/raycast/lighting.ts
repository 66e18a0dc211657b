import type { Vector3 } from "@hvcr/schemas";
import type { DirectionalLight } from "three";
import type { Lights } from "../scene/lights.js";

/** The scene's lights, which are white, as the numbers that shading needs. 1 shows a matte surface in its own colour. */
export class Lighting {
  /** Unit vectors toward the lights. */
  readonly toKey: Vector3;
  readonly toFill: Vector3;
  readonly key: number;
  readonly fill: number;
  readonly sky: number;
  readonly ground: number;
  /** All the light on the open floor, and the key light's share of it. */
  readonly onFloor: number;
  readonly keyShare: number;

  constructor({ key, fill, ambient }: Lights) {
    this.toKey = toward(key);
    this.toFill = toward(fill);
    this.key = (key.intensity * key.color.g) / Math.PI;
    this.fill = (fill.intensity * fill.color.g) / Math.PI;
    this.sky = (ambient.intensity * ambient.color.g) / Math.PI;
    this.ground = (ambient.intensity * ambient.groundColor.g) / Math.PI;
    this.onFloor = this.key * this.toKey[2] + this.fill * this.toFill[2] + this.sky;
    this.keyShare = (this.key * this.toKey[2]) / this.onFloor;
  }
}

function toward(light: DirectionalLight): Vector3 {
  return light.position.clone().sub(light.target.position).normalize().toArray();
}
