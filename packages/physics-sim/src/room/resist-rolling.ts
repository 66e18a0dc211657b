import type { Physics, SceneObject, Vector3 } from "@hvcr/schemas";
import { length, scale } from "@hvcr/schemas/vector";
import { inertiaOf } from "../inertia.js";

/** The default coefficient of rolling resistance, about that of a ball on a carpet. */
const ROLLING_FRICTION = 0.05;

/**
 * The spin that is left to a sphere or a cylinder by a torque against it, in proportion to the load.
 * @param load The impulse with which other things pressed on it, in N s.
 */
export function resistRolling(spin: Vector3, load: number, object: SceneObject, physics: Physics): Vector3 {
  const rate = length(spin);
  if (rate === 0) return spin;
  const { rollingFriction = ROLLING_FRICTION } = physics;
  const lost = (rollingFriction * load * object.size[0]) / 2 / inertiaOf(object)[2];
  return scale(spin, Math.max(1 - lost / rate, 0));
}
