// The shadow of the solid that `setOccluder` took up, on a body and on the floor. Lengths are in half-sizes.
import { aim, reach } from "./distance-field";
import { add, addScaled, all, mix, mul, smoothstep, sub } from "./lanes";
import { ambientShare, form, keyShare } from "./occluder";
import { CAPACITY, DIFFUSE, DIRECT, get, NORMAL, POINT, STEP, set, x, y, z } from "./samples";

/** Something beside an object hides less of the ambient light than its bulk suggests, since it gives some back. */
const OCCLUSION_OF_OBJECTS: f32 = 0.6;
/** What rises less than this above a face of scenery shades it less. So walls that meet leave no stain. */
const FLUSH: f32 = 0.3;

/** Takes from each sample's direct and diffuse light what is kept from it. The body's centre is given from the occluder's. */
export function shadeByOccluder(count: i32, atX: f32, atY: f32, atZ: f32, influence: f32, onScenery: bool): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    const px = add(x(POINT + i), all(atX));
    const py = add(y(POINT + i), all(atY));
    const pz = add(z(POINT + i), all(atZ));
    const normal = NORMAL + i;
    aim(px, py, pz, x(normal), y(normal), z(normal));
    let weight = all(influence);
    if (onScenery) {
      const face = addScaled(add(mul(px, x(normal)), mul(py, y(normal))), pz, z(normal));
      weight = smoothstep(mul(sub(reach(form), face), all(1 / FLUSH)));
      if (!v128.any_true(weight)) continue;
    }
    dim(DIFFUSE + i, ambientShare(), onScenery ? weight : mul(weight, all(OCCLUSION_OF_OBJECTS)));
    const isLit = f32x4.gt(mul(get(DIRECT + i), weight), all(0));
    if (v128.any_true(isLit)) dim(DIRECT + i, keyShare(px, py, pz, isLit), weight);
  }
}

function dim(light: usize, share: v128, weight: v128): void {
  set(light, mul(get(light), mix(all(1), share, weight)));
}

/** A row of a `FloorShadow`'s grids. A batch may be under way, so these are not its arrays. */
export const GRID_KEY = memory.data(4 * CAPACITY, 16);
export const GRID_AMBIENT = memory.data(4 * CAPACITY, 16);

/** Finds the share of each kind of light at evenly spaced points on the floor. `strength` fades the key light's shadow. */
export function shadeGridRow(count: i32, atX: f32, atY: f32, atZ: f32, stepX: f32, stepY: f32, strength: f32): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    const place = add(all(<f32>(i >> 2)), f32x4(0, 1, 2, 3));
    const px = addScaled(all(atX), place, all(stepX));
    const py = addScaled(all(atY), place, all(stepY));
    aim(px, py, all(atZ), all(0), all(0), all(1));
    set(GRID_AMBIENT + i, ambientShare());
    set(GRID_KEY + i, mix(all(1), keyShare(px, py, all(atZ), i32x4.splat(-1)), all(strength)));
  }
}
