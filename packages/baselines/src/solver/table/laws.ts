// All that the solver knows before it sees a frame.
import type { Look } from "@hvcr/renderer";
import { LOOKS } from "@hvcr/renderer/looks";
import type { Physics } from "@hvcr/schemas";

/** The table's laws, less the damping, which differs between scenes and has to be measured. */
export const LAWS: Readonly<Omit<Physics, "damping">> = {
  halfSize: 0.25,
  restitution: 0.8,
  friction: 0,
  floorFriction: 0,
  gravity: 0,
  spins: true,
};

/** Of every object, in metres. */
export const WIDTH = 2 * LAWS.halfSize;

/** Only its palette, its lens and the range of its elevations are used. */
export const LOOK: Look = LOOKS.studio;
