import {
  add,
  addScaled,
  all,
  choose,
  div,
  greater,
  magnitude,
  mul,
  positive,
  rest,
  root,
  signed,
  square,
  sub,
} from "./lanes";

export const SPHERE = 0;
export const CUBE = 1;
export const CYLINDER = 2;
export const WEDGE = 3;

/** Added to a divisor, so that a ray parallel to a face gives a huge number and not NaN. */
const TINY: f32 = 1e-20;

/** `entry` of @hvcr/camera for four lines: where each enters a form of half-size 1, in the form's own axes. */
export function entry(form: i32, a: v128, b: v128, c: v128, da: v128, db: v128, dc: v128): v128 {
  if (form === SPHERE || form === CYLINDER) {
    const dd = add(square(da), square(db));
    const pd = add(mul(a, da), mul(b, db));
    const pp = add(square(a), square(b));
    if (form === SPHERE) return enterRound(add(dd, square(dc)), add(pd, mul(c, dc)), add(pp, square(c)));
    return greater(enterSlab(c, dc), enterRound(add(dd, all(TINY)), pd, pp));
  }
  const box = greater(enterSlab(c, dc), greater(enterSlab(a, da), enterSlab(b, db)));
  if (form !== WEDGE) return box;
  // A wedge is the half of its box in which a + c is negative.
  const slope = div(add(a, c), sub(all(TINY), add(da, dc)));
  return choose(f32x4.le(add(da, dc), all(0)), greater(box, slope), box);
}

function enterRound(dd: v128, pd: v128, pp: v128): v128 {
  return f32x4.neg(div(add(pd, root(positive(addScaled(square(pd), dd, rest(pp))))), dd));
}

function enterSlab(p: v128, d: v128): v128 {
  return f32x4.neg(div(add(p, signed(all(1), d)), signed(add(magnitude(d), all(TINY)), d)));
}
