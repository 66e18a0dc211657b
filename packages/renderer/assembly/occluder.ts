// How much light a solid keeps from four points at a time. Points are from its centre, and lengths are in half-sizes.
import { aim, clip, distanceAt, far, near, pierce } from "./distance-field";
import { SPHERE } from "./entry";
import {
  add,
  addScaled,
  all,
  choose,
  div,
  greater,
  lengthSquared,
  lesser,
  mix,
  mul,
  positive,
  rest,
  root,
  smoothstep,
  square,
  sub,
} from "./lanes";
import { dotUniform, TO_KEY, uniform } from "./uniforms";

/** A shadow's edge is blurred by `CONTACT_BLUR + PENUMBRA × distance` to either side, as under a broad lamp. */
export const PENUMBRA: f32 = 0.13;
export const CONTACT_BLUR: f32 = 0.08;
/** A solid dims the light from all around where it comes within these distances of two points above a surface. */
export const AMBIENT_REACH: f32 = 1.2;
export const AMBIENT_HEIGHT: f32 = 0.8;
const CREVICE_REACH: f32 = 0.35;
const CREVICE_HEIGHT: f32 = 0.1;

const GOLDEN: f32 = 0.618034;
/** Fewer steps leave streaks in a shadow's edge. */
const SEARCH_STEPS = 14;
/** Just inside a right-angled edge, a line's depth in the solid is about this share of its depth in the silhouette. */
const EDGE_DEPTH: f32 = 0.75;

export let form = 0;
let radius: f32 = 0;
let top: f32 = 0;
let sides: usize = 0;
let sideCount = 0;

/**
 * Takes up a solid, whose axes and lengths are in the uniforms. The table has the sides of a box's or a wedge's
 * silhouette as the key light sees it: a unit normal and a distance for each.
 */
export function setOccluder(itsForm: i32, ballRadius: f32, itsTop: f32, table: usize, count: i32): void {
  form = itsForm;
  radius = ballRadius;
  top = itsTop;
  sides = table;
  sideCount = count;
}

/** False if no light is kept from any place within `spread` of a point. */
export function mayShade(x: f32, y: f32, z: f32, spread: f32): bool {
  aimAtKey(all(x), all(y), all(z));
  const isClose = f32x4.lt(distanceAt(form, all(0)), all(spread + AMBIENT_HEIGHT + AMBIENT_REACH));
  const end = add(farthest(all(x), all(y), all(z)), all(2 * spread));
  return v128.any_true(v128.or(isClose, clip(end, add(all(spread), blurAt(end)))));
}

/**
 * The share of the light from all around that reaches a surface, after `aim` along its normal. The nearer the solid
 * comes to the points above the surface, the more of the sky it hides.
 */
export function ambientShare(): v128 {
  const wide = positive(rest(mul(positive(distanceAt(form, all(AMBIENT_HEIGHT))), all(1 / AMBIENT_REACH))));
  const tight = positive(rest(mul(positive(distanceAt(form, all(CREVICE_HEIGHT))), all(1 / CREVICE_REACH))));
  return mul(rest(mul(all(0.45), square(wide))), rest(mul(all(0.6), square(tight))));
}

/** The share of the key light that reaches the points which the mask `wanted` picks. The others get 1. */
export function keyShare(x: v128, y: v128, z: v128, wanted: v128): v128 {
  const end = farthest(x, y, z);
  aimAtKey(x, y, z);
  const passes = v128.and(wanted, clip(end, blurAt(end)));
  if (!v128.any_true(passes)) return all(1);
  const clearance = form === SPHERE ? passBySphere(x, y, z) : passByEdges(x, y, z, passes);
  return choose(passes, smoothstep(mul(add(clearance, all(1)), all(0.5))), all(1));
}

/** `closestPass`, spared where a box's or a wedge's silhouette settles the matter. */
function passByEdges(x: v128, y: v128, z: v128, passes: v128): v128 {
  const from = near;
  const to = far;
  if (sideCount === 0) return closestPass(from, to, passes);
  let depth = all(Infinity);
  for (let side = sides; side < sides + 16 * sideCount; side += 16)
    depth = lesser(depth, sub(uniform(side, 3), dotUniform(x, y, z, side)));
  const isClear = f32x4.ge(f32x4.neg(depth), blurAt(to));
  // A thin wall is never deep, yet its shadow is as dark as a thick one's. So depth counts in the silhouette.
  let isInside = f32x4.gt(depth, all(0));
  if (v128.any_true(isInside)) isInside = v128.and(isInside, pierce(form));
  const inside = div(mul(all(-EDGE_DEPTH), depth), blurAt(mix(near, far, all(0.5))));
  const beside = closestPass(from, to, v128.andnot(passes, v128.or(isClear, isInside)));
  return choose(isClear, all(1), choose(isInside, inside, beside));
}

/**
 * The line's least clearance from the solid, in widths of the blur; negative through it. For a convex solid this has
 * one minimum, which a golden-section search finds without the bands that marching in steps leaves.
 */
function closestPass(from: v128, to: v128, wanted: v128): v128 {
  if (!v128.any_true(wanted)) return all(1);
  let end = from;
  let otherEnd = to;
  let best = mix(end, otherEnd, all(GOLDEN));
  let least = div(distanceAt(form, best), blurAt(best));
  // Below -1 the shadow is full, so the search can stop.
  for (let step = 0; step < SEARCH_STEPS && v128.any_true(v128.and(wanted, f32x4.gt(least, all(-1)))); step++) {
    const probe = mix(end, best, all(GOLDEN));
    const clearance = div(inline.always(distanceAt(form, probe)), blurAt(probe));
    const isBetter = f32x4.lt(clearance, least);
    end = choose(isBetter, end, otherEnd);
    otherEnd = choose(isBetter, best, probe);
    best = choose(isBetter, probe, best);
    least = lesser(least, clearance);
  }
  return least;
}

/** `closestPass` without a search. The minimum lies near the line's nearest point, and one step from there finds it. */
function passBySphere(x: v128, y: v128, z: v128): v128 {
  const abreast = f32x4.neg(dotUniform(x, y, z, TO_KEY));
  const miss = root(positive(sub(lengthSquared(x, y, z), square(abreast))));
  const guess = div(sub(miss, all(radius)), blurAt(positive(abreast)));
  const t = positive(addScaled(abreast, mul(miss, all(PENUMBRA)), lesser(all(1), greater(all(-1), guess))));
  return div(sub(root(add(square(miss), square(sub(t, abreast)))), all(radius)), blurAt(t));
}

function aimAtKey(x: v128, y: v128, z: v128): void {
  aim(x, y, z, uniform(TO_KEY, 0), uniform(TO_KEY, 1), uniform(TO_KEY, 2));
}

/** How far a line toward the key light runs before it has left the solid behind or below. */
function farthest(x: v128, y: v128, z: v128): v128 {
  const past = sub(all(radius), dotUniform(x, y, z, TO_KEY));
  return lesser(past, div(sub(all(top + CONTACT_BLUR), z), sub(uniform(TO_KEY, 2), all(PENUMBRA))));
}

function blurAt(distance: v128): v128 {
  return addScaled(all(CONTACT_BLUR), distance, all(PENUMBRA));
}
