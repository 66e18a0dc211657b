import { add, addScaled, all, mix, mul, positive, rest, square } from "./lanes";
import { DIFFUSE, DIRECT, get, LIGHT, NORMAL, POINT, STEP, set, z } from "./samples";
import { along, TO_FILL, TO_KEY } from "./uniforms";

/** Close to the floor, a surface loses this much ambient light to the body's own contact shadow. */
const CONTACT: f32 = 0.3;

/**
 * Sets each sample's direct and diffuse light as if the body were alone, and its light to their sum. `height` is that
 * of the body's centre, in half-sizes.
 */
export function shadeMatte(count: i32, height: f32, key: f32, fill: f32, sky: f32, ground: f32): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    const up = z(NORMAL + i);
    const ambient = mix(all(ground), all(sky), mul(add(all(1), up), all(0.5)));
    const low = positive(rest(positive(add(all(height), z(POINT + i)))));
    const open = rest(mul(mul(all(CONTACT), square(low)), rest(positive(up))));
    set(DIRECT + i, mul(all(key), positive(along(NORMAL + i, TO_KEY))));
    set(DIFFUSE + i, mul(open, addScaled(ambient, all(fill), positive(along(NORMAL + i, TO_FILL)))));
  }
  sumLight(count);
}

export function sumLight(count: i32): void {
  for (let i = 0; i < 4 * count; i += STEP) set(LIGHT + i, add(get(DIRECT + i), get(DIFFUSE + i)));
}
