// Distances to the occluder along four lines at a time, in half-sizes.
import { CUBE, CYLINDER, entry, SPHERE, WEDGE } from "./entry";
import {
  add,
  addScaled,
  all,
  choose,
  div,
  greater,
  lengthSquared,
  lesser,
  magnitude,
  mul,
  positive,
  root,
  square,
  sub,
} from "./lanes";
import { dotUniform, OCCLUDER_A, OCCLUDER_B, OCCLUDER_C, OCCLUDER_HALF, uniform } from "./uniforms";

// The lines, in the solid's own axes.
let startA = f32x4(0, 0, 0, 0);
let startB = f32x4(0, 0, 0, 0);
let startC = f32x4(0, 0, 0, 0);
let headingA = f32x4(0, 0, 0, 0);
let headingB = f32x4(0, 0, 0, 0);
let headingC = f32x4(0, 0, 0, 0);

/** The stretch of each line that `clip` or `pierce` last found. */
export let near = f32x4(0, 0, 0, 0);
export let far = f32x4(0, 0, 0, 0);

/** Takes up the lines from points, which are measured from the solid's centre, along unit vectors. */
export function aim(x: v128, y: v128, z: v128, dx: v128, dy: v128, dz: v128): void {
  startA = dotUniform(x, y, z, OCCLUDER_A);
  startB = dotUniform(x, y, z, OCCLUDER_B);
  startC = dotUniform(x, y, z, OCCLUDER_C);
  headingA = dotUniform(dx, dy, dz, OCCLUDER_A);
  headingB = dotUniform(dx, dy, dz, OCCLUDER_B);
  headingC = dotUniform(dx, dy, dz, OCCLUDER_C);
}

/** Signed distance to the solid's surface from the point `t` along the line. Beside a wedge it is a little short. */
export function distanceAt(form: i32, t: v128): v128 {
  const a = addScaled(startA, headingA, t);
  const b = addScaled(startB, headingB, t);
  const c = addScaled(startC, headingC, t);
  if (form === SPHERE) return sub(root(lengthSquared(a, b, c)), half(0));
  const w = sub(magnitude(c), half(2));
  if (form === CYLINDER) {
    const u = sub(root(add(square(a), square(b))), half(0));
    return add(root(add(square(positive(u)), square(positive(w)))), lesser(all(0), greater(u, w)));
  }
  const u = sub(magnitude(a), half(0));
  const v = sub(magnitude(b), half(1));
  const outside = root(lengthSquared(positive(u), positive(v), positive(w)));
  const box = add(outside, lesser(all(0), greater(u, greater(v, w))));
  if (form !== WEDGE) return box;
  const above = div(add(mul(a, half(2)), mul(c, half(0))), root(add(square(half(0)), square(half(2)))));
  return greater(box, choose(f32x4.gt(above, all(0)), root(add(square(above), square(positive(v)))), above));
}

/** How far the solid extends from its centre in the direction of each line. */
export function reach(form: i32): v128 {
  const a = mul(headingA, half(0));
  const b = mul(headingB, half(1));
  const c = mul(headingC, half(2));
  if (form === CUBE) return add(add(magnitude(a), magnitude(b)), magnitude(c));
  if (form === CYLINDER) return add(root(add(square(a), square(b))), magnitude(c));
  if (form === WEDGE) return add(magnitude(b), greater(magnitude(sub(a, c)), f32x4.neg(add(a, c))));
  return root(lengthSquared(a, b, c));
}

/** Finds the stretch before `farthest` that comes within `margin` of the solid's box. The mask says which lines have one. */
export function clip(farthest: v128, margin: v128): v128 {
  near = all(0);
  far = farthest;
  clipToSlab(startA, headingA, add(half(0), margin));
  clipToSlab(startB, headingB, add(half(1), margin));
  clipToSlab(startC, headingC, add(half(2), margin));
  return f32x4.lt(near, far);
}

function clipToSlab(start: v128, heading: v128, width: v128): void {
  const perLength = div(all(-1), add(heading, all(1e-12)));
  const middle = mul(start, perLength);
  const span = mul(width, magnitude(perLength));
  near = greater(near, sub(middle, span));
  far = lesser(far, add(middle, span));
}

/** Finds the stretch inside the solid. The mask says which lines have one. */
export function pierce(form: i32): v128 {
  const a = div(startA, half(0));
  const b = div(startB, half(1));
  const c = div(startC, half(2));
  const da = div(headingA, half(0));
  const db = div(headingB, half(1));
  const dc = div(headingC, half(2));
  near = positive(entry(form, a, b, c, da, db, dc));
  far = f32x4.neg(entry(form, a, b, c, f32x4.neg(da), f32x4.neg(db), f32x4.neg(dc)));
  // A line that starts on a face and leaves it may seem, by rounding, to have a hair's length inside.
  return f32x4.lt(add(near, all(1e-3)), far);
}

function half(axis: i32): v128 {
  return uniform(OCCLUDER_HALF, axis);
}
