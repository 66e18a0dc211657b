// The normals are bent as src/scene/bevel.ts bends those of the meshes.
import { CUBE, CYLINDER, entry, WEDGE } from "./entry";
import {
  add,
  addScaled,
  all,
  div,
  greater,
  lesser,
  magnitude,
  mul,
  positive,
  rest,
  root,
  signed,
  square,
  sub,
} from "./lanes";
import { COLUMN, dot, get, LOCAL, NORMAL, POINT, ROW, STEP, set, setVector, TURNING, x, y, z } from "./samples";
import { AXIS_A, AXIS_B, AXIS_C, BEVEL, FIRST, HALF, ORIGIN, rayOffset, uniform } from "./uniforms";

/**
 * Finds each sample's point and normal on a body, with rays that are given in its own axes. They start at `depth`
 * metres from the eye. The centre of a pixel on the outline may just miss; it then takes a point on the body close by.
 */
export function castRays(count: i32, form: i32, depth: f32, crown: f32): void {
  const end = 4 * count;
  for (let i = 0; i < end; i += STEP) findPoint(i, form, all(depth));
  for (let i = 0; i < end; i += STEP) {
    if (form === CUBE) bendOnCube(i, all(crown));
    else if (form === CYLINDER) bendOnCylinder(i, all(crown));
    else if (form === WEDGE) bendOnWedge(i);
    else setNormal(i, x(LOCAL + i), y(LOCAL + i), z(LOCAL + i), all(0));
  }
  for (let i = 0; i < end; i += STEP) {
    const at = LOCAL + i;
    toWorld(POINT + i, mul(x(at), uniform(HALF, 0)), mul(y(at), uniform(HALF, 1)), mul(z(at), uniform(HALF, 2)));
    const unit = div(all(1), root(dot(NORMAL + i, NORMAL + i)));
    toWorld(NORMAL + i, mul(x(NORMAL + i), unit), mul(y(NORMAL + i), unit), mul(z(NORMAL + i), unit));
  }
}

function findPoint(i: i32, form: i32, depth: v128): void {
  const offsetA = rayOffset(get(COLUMN + i), get(ROW + i), 0);
  const offsetB = rayOffset(get(COLUMN + i), get(ROW + i), 1);
  const offsetC = rayOffset(get(COLUMN + i), get(ROW + i), 2);
  const a = addScaled(uniform(ORIGIN, 0), offsetA, depth);
  const b = addScaled(uniform(ORIGIN, 1), offsetB, depth);
  const c = addScaled(uniform(ORIGIN, 2), offsetC, depth);
  const da = add(uniform(FIRST, 0), offsetA);
  const db = add(uniform(FIRST, 1), offsetB);
  const dc = add(uniform(FIRST, 2), offsetC);
  const t = inline.always(entry(form, a, b, c, da, db, dc));
  setVector(LOCAL + i, inBox(addScaled(a, da, t)), inBox(addScaled(b, db, t)), inBox(addScaled(c, dc, t)));
}

function inBox(coordinate: v128): v128 {
  return lesser(all(1), greater(all(-1), coordinate));
}

function bendOnCube(i: i32, crown: v128): void {
  const at = LOCAL + i;
  const a = overhang(x(at), 0);
  const b = overhang(y(at), 1);
  const c = overhang(z(at), 2);
  const over = add(add(magnitude(a), magnitude(b)), magnitude(c));
  setNormal(i, addScaled(a, x(at), crown), addScaled(b, y(at), crown), addScaled(c, z(at), crown), sub(over, all(1)));
}

function bendOnCylinder(i: i32, crown: v128): void {
  const at = LOCAL + i;
  const radius = root(add(square(x(at)), square(y(at))));
  const rim = overhang(radius, 0);
  const c = overhang(z(at), 2);
  const outward = add(div(rim, add(radius, all(1e-9))), crown);
  const over = add(rim, magnitude(c));
  setNormal(i, mul(x(at), outward), mul(y(at), outward), addScaled(c, z(at), crown), sub(over, all(1)));
}

/** The base has no bevel, which would darken the thin end where a ramp meets the floor. */
function bendOnWedge(i: i32): void {
  const at = LOCAL + i;
  // The bevel's shares are inverse to the half-lengths, as the slope's normal is.
  const width = root(add(square(uniform(BEVEL, 0)), square(uniform(BEVEL, 2))));
  const slope = lesser(all(1), positive(add(all(1), div(add(x(at), z(at)), width))));
  const back = lesser(all(0), overhang(x(at), 0));
  const side = overhang(y(at), 1);
  const over = add(sub(slope, back), magnitude(side));
  const a = addScaled(back, div(slope, width), uniform(BEVEL, 0));
  const c = sub(mul(div(slope, width), uniform(BEVEL, 2)), positive(rest(over)));
  setNormal(i, a, side, c, sub(over, all(1)));
}

/** 0 until a coordinate reaches the bevel, then growing to ±1 at the surface. */
function overhang(coordinate: v128, axis: i32): v128 {
  const width = uniform(BEVEL, axis);
  return signed(positive(rest(div(rest(magnitude(coordinate)), width))), coordinate);
}

/** The normal is in the body's own axes, and not yet of unit length. */
function setNormal(i: i32, a: v128, b: v128, c: v128, turning: v128): void {
  setVector(NORMAL + i, a, b, c);
  set(TURNING + i, turning);
}

function toWorld(vector: usize, a: v128, b: v128, c: v128): void {
  setVector(vector, worldPart(a, b, c, 0), worldPart(a, b, c, 1), worldPart(a, b, c, 2));
}

function worldPart(a: v128, b: v128, c: v128, axis: i32): v128 {
  return addScaled(add(mul(a, uniform(AXIS_A, axis)), mul(b, uniform(AXIS_B, axis))), c, uniform(AXIS_C, axis));
}
