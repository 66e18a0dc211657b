import type { Camera } from "@hvcr/schemas";
import { degrees } from "@hvcr/schemas/vector";
import { frustumOf } from "./geometry/frustum.js";

/** Where a camera looks from, in degrees. */
export interface Viewpoint {
  /** Anticlockwise from +x. */
  azimuth: number;
  /** Above the floor. */
  elevation: number;
}

export function viewpointOf(camera: Camera): Viewpoint {
  const { right, forward } = frustumOf(camera);
  return {
    azimuth: degrees(Math.atan2(-right[0], right[1])),
    elevation: degrees(Math.atan2(-forward[2], Math.hypot(forward[0], forward[1]))),
  };
}
