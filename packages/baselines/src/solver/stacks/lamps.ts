import type { Vector3 } from "@hvcr/schemas";
import { direction, dot } from "@hvcr/schemas/vector";
import { LOOK } from "./tones.js";

const { key, fill, ambient } = LOOK.lights;

/** The unit vector toward the lamp that casts shadows. Lamps turn with the camera, which is on the side of -y. */
export const TO_LAMP = direction(270 + key.azimuth, key.elevation);
const TO_FILL = direction(270 + fill.azimuth, fill.elevation);

/** The share of the light from all around that an upright face gets. */
const UPRIGHT = 0.68;

/** The light on a level or an upright face, in the open and in a full shadow. The open floor has 1. */
export function lightOn(normal: Vector3): { lit: number; shaded: number } {
  const shaded = ambient * (normal[2] > 0 ? 1 : UPRIGHT) + fill.intensity * Math.max(dot(normal, TO_FILL), 0);
  return { lit: shaded + key.intensity * Math.max(dot(normal, TO_LAMP), 0), shaded };
}
