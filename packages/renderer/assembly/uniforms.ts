// As in a shader, a uniform is the same for a whole batch. These are vectors, which are set before a kernel is called.
// Single numbers are passed as arguments.
import { add, addScaled, mul } from "./lanes";
import { x, y, z } from "./samples";

/** The ray of a pixel starts at ORIGIN + t × offset and heads along FIRST + offset, where offset = ACROSS × column + DOWN × row. */
export const ORIGIN = memory.data(12, 4);
export const FIRST = memory.data(12, 4);
export const ACROSS = memory.data(12, 4);
export const DOWN = memory.data(12, 4);
/** The unit vector along the line of sight. */
export const FORWARD = memory.data(12, 4);

/** The body's centre, in metres, from the world's origin and from the eye. */
export const CENTRE = memory.data(12, 4);
export const FROM_EYE = memory.data(12, 4);
/** Its own axes in the world; its half-lengths along them, in half-sizes; and its bevel's share of each. */
export const AXIS_A = memory.data(12, 4);
export const AXIS_B = memory.data(12, 4);
export const AXIS_C = memory.data(12, 4);
export const HALF = memory.data(12, 4);
export const BEVEL = memory.data(12, 4);

/** The own axes and half-lengths of a solid that may keep light from the samples. */
export const OCCLUDER_A = memory.data(12, 4);
export const OCCLUDER_B = memory.data(12, 4);
export const OCCLUDER_C = memory.data(12, 4);
export const OCCLUDER_HALF = memory.data(12, 4);

/** Unit vectors toward the lights. */
export const TO_KEY = memory.data(12, 4);
export const TO_FILL = memory.data(12, 4);

/** One component of a uniform: 0 for x, 1 for y and 2 for z. */
export function uniform(vector: usize, axis: i32): v128 {
  return v128.load32_splat(vector + 4 * axis);
}

/** The dot product of the samples' vectors with a uniform one. */
export function along(vectors: usize, direction: usize): v128 {
  return dotUniform(x(vectors), y(vectors), z(vectors), direction);
}

export function dotUniform(x: v128, y: v128, z: v128, direction: usize): v128 {
  return addScaled(add(mul(x, uniform(direction, 0)), mul(y, uniform(direction, 1))), z, uniform(direction, 2));
}

/** One component of the offset of a pixel's ray. */
export function rayOffset(column: v128, row: v128, axis: i32): v128 {
  return add(mul(uniform(ACROSS, axis), column), mul(uniform(DOWN, axis), row));
}
