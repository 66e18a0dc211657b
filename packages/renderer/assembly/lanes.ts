// Arithmetic on four numbers at once, each from a sample of its own. AssemblyScript has no operators for them.

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** a + b × factor */
export function addScaled(a: v128, b: v128, factor: v128): v128 {
  return add(a, mul(b, factor));
}

/** `a` where `share` is 0, and `b` where it is 1. */
export function mix(a: v128, b: v128, share: v128): v128 {
  return addScaled(a, sub(b, a), share);
}

export function square(a: v128): v128 {
  return mul(a, a);
}

export function root(a: v128): v128 {
  return f32x4.sqrt(a);
}

export function magnitude(a: v128): v128 {
  return f32x4.abs(a);
}

export function greater(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

export function lesser(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

/** 0 for what is negative or NaN. */
export function positive(a: v128): v128 {
  return greater(all(0), a);
}

/** 1 - a */
export function rest(a: v128): v128 {
  return sub(all(1), a);
}

/** `size` with the sign of `sign`. `size` must not be negative. */
export function signed(size: v128, sign: v128): v128 {
  return v128.or(size, v128.and(sign, i32x4.splat(1 << 31)));
}

export function lengthSquared(x: v128, y: v128, z: v128): v128 {
  return add(add(square(x), square(y)), square(z));
}

/** 0 up to 0, 1 from 1 on, and an S-curve between them. */
export function smoothstep(value: v128): v128 {
  const t = lesser(all(1), positive(value));
  return mul(square(t), sub(all(3), add(t, t)));
}

/** A mask for `choose`. */
export function isNegative(a: v128): v128 {
  return f32x4.lt(a, all(0));
}

export function choose(mask: v128, ifSet: v128, otherwise: v128): v128 {
  return v128.bitselect(ifSet, otherwise, mask);
}
