import { addScaled, all } from "./lanes";
import { COVERAGE, DEPTH, get, POINT, STEP, set, z } from "./samples";
import { along, FORWARD } from "./uniforms";

/** Sets each sample's depth, from that of the body's centre. A sample whose z is below `lowest` covers nothing. */
export function findDepths(count: i32, centre: f32, halfSize: f32, lowest: f32): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    set(DEPTH + i, addScaled(all(centre), along(POINT + i, FORWARD), all(halfSize)));
    set(COVERAGE + i, v128.and(get(COVERAGE + i), f32x4.ge(z(POINT + i), all(lowest))));
  }
}
