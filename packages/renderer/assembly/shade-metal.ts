import { floorLight, setFloor } from "./floor";
import {
  add,
  addScaled,
  all,
  choose,
  div,
  isNegative,
  lengthSquared,
  lesser,
  magnitude,
  mix,
  mul,
  positive,
  rest,
  root,
  signed,
  smoothstep,
  square,
  sub,
} from "./lanes";
import {
  CAPACITY,
  DIFFUSE,
  DIRECT,
  dot,
  get,
  LIGHT,
  NORMAL,
  POINT,
  STEP,
  set,
  setVector,
  TURNING,
  x,
  y,
  z,
} from "./samples";
import { bilinear } from "./tables";
import { CENTRE, FROM_EYE, uniform } from "./uniforms";

/** The brightness of a polished edge, from the matte light on it. */
const EDGE_GAIN: f32 = 2;
/** A surface whose cosine to the line of sight is below this turns as fast in the picture as an edge does. */
const GRAZING: f32 = 0.4;

/** The ray that leaves the surface, in metres. */
const MIRRORED = memory.data(3 * 4 * CAPACITY, 16);

/** Mirrors each sample's ray, and finds where it meets the floor. The body is `distance` metres from the eye. */
export function mirrorRays(count: i32, halfSize: f32, distance: f32): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    const px = mul(x(POINT + i), all(halfSize));
    const py = mul(y(POINT + i), all(halfSize));
    const pz = mul(z(POINT + i), all(halfSize));
    const ray = MIRRORED + i;
    setVector(ray, add(uniform(FROM_EYE, 0), px), add(uniform(FROM_EYE, 1), py), add(uniform(FROM_EYE, 2), pz));
    const bounce = mul(all(-2), dot(ray, NORMAL + i));
    const dx = addScaled(x(ray), x(NORMAL + i), bounce);
    const dy = addScaled(y(ray), y(NORMAL + i), bounce);
    const dz = addScaled(z(ray), z(NORMAL + i), bounce);
    setVector(ray, dx, dy, dz);
    const grazing = positive(rest(mul(magnitude(bounce), all(1 / (2 * GRAZING * distance)))));
    set(TURNING + i, add(get(TURNING + i), grazing));
    setFloor(i, add(uniform(CENTRE, 0), px), add(uniform(CENTRE, 1), py), add(uniform(CENTRE, 2), pz), dx, dy, dz);
  }
}

/**
 * Turns each sample's matte light into what polished metal shows. `map` is the table of a `ReflectionMap`, `side` cells
 * wide, and `cos` and `sin` are those of its turn about the vertical.
 */
export function mirrorSurroundings(count: i32, map: usize, side: i32, cos: f32, sin: f32, keyShare: f32): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    const ray = MIRRORED + i;
    const ahead = add(mul(x(ray), all(cos)), mul(y(ray), all(sin)));
    const aside = sub(mul(y(ray), all(cos)), mul(x(ray), all(sin)));
    const sharp = mul(floorLight(i, keyShare), radiance(map, side, ahead, aside, z(ray)));
    // An edge sweeps through half the surroundings within two pixels. Sampling that would sparkle, so it shows
    // their mean, which is the matte light.
    const blur = lesser(all(1), get(TURNING + i));
    const matte = get(LIGHT + i);
    // A mirror takes no shadow, but scenery that shades it also hides some of what it would mirror.
    const open = root(div(add(get(DIRECT + i), get(DIFFUSE + i)), add(matte, all(1e-9))));
    set(LIGHT + i, mul(open, mix(sharp, mul(all(EDGE_GAIN), square(matte)), blur)));
  }
}

/** Reads an octahedral map along a direction of any length. */
function radiance(map: usize, side: i32, ahead: v128, aside: v128, up: v128): v128 {
  const scale = div(all(1), add(add(magnitude(ahead), magnitude(aside)), magnitude(up)));
  const a = mul(ahead, scale);
  const b = mul(aside, scale);
  const half = all(<f32>side / 2);
  const u = addScaled(half, half, choose(isNegative(up), fold(a, b), a));
  const v = addScaled(half, half, choose(isNegative(up), fold(b, a), b));
  return bilinear(map, side + 2, positive(u), positive(v));
}

/** Mirrors the lower half of the octahedron into the corners of its square. */
function fold(own: v128, other: v128): v128 {
  return signed(positive(rest(magnitude(other))), own);
}

/** Darkens the samples whose mirrored rays pass through a soft ball. Its place is from the body's centre, in half-sizes. */
export function mirrorNeighbour(count: i32, atX: f32, atY: f32, atZ: f32, radius: f32, darkness: f32): void {
  for (let i = 0; i < 4 * count; i += STEP) {
    const ray = MIRRORED + i;
    const tx = sub(all(atX), x(POINT + i));
    const ty = sub(all(atY), y(POINT + i));
    const tz = sub(all(atZ), z(POINT + i));
    const toward = positive(addScaled(add(mul(tx, x(ray)), mul(ty, y(ray))), tz, z(ray)));
    const missSquared = sub(lengthSquared(tx, ty, tz), div(square(toward), dot(ray, ray)));
    const image = smoothstep(rest(mul(missSquared, all(1 / (radius * radius)))));
    set(LIGHT + i, mul(get(LIGHT + i), rest(mul(all(darkness), image))));
  }
}
