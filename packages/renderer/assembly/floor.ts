import { add, addScaled, all, choose, div, isNegative, mix, mul, sub } from "./lanes";
import { COLOR, FLOOR_AMBIENT, FLOOR_KEY, FLOOR_X, FLOOR_Y, get, LIGHT, STEP, set, TILE } from "./samples";
import { bilinear } from "./tables";
import { FIRST, ORIGIN, rayOffset, uniform } from "./uniforms";

/** Shadows are soft, so rays are cast at every second pixel of every second row, and the rest lie between them. */
export const LATTICE = TILE / 2 + 1;

/** Finds where the lattice of a tile meets the floor, with rays that are given in the world's axes from the eye. */
export function castAtFloor(left: f32, top: f32): void {
  for (let i = 0; i < 4 * LATTICE * LATTICE; i += STEP) {
    const place = add(all(<f32>(i >> 2)), f32x4(0, 1, 2, 3));
    const down = f32x4.floor(mul(add(place, all(0.5)), all(1 / <f32>LATTICE)));
    const column = addScaled(all(left), sub(place, mul(down, all(<f32>LATTICE))), all(2));
    const row = addScaled(all(top), down, all(2));
    const dx = add(uniform(FIRST, 0), rayOffset(column, row, 0));
    const dy = add(uniform(FIRST, 1), rayOffset(column, row, 1));
    const dz = add(uniform(FIRST, 2), rayOffset(column, row, 2));
    setFloor(i, uniform(ORIGIN, 0), uniform(ORIGIN, 1), uniform(ORIGIN, 2), dx, dy, dz);
  }
}

/** Sets where a ray meets the floor, in full light. One that does not fall meets it infinitely far away. */
export function setFloor(i: i32, x: v128, y: v128, z: v128, dx: v128, dy: v128, dz: v128): void {
  const t = choose(isNegative(dz), f32x4.neg(div(z, dz)), all(Infinity));
  set(FLOOR_X + i, addScaled(x, dx, t));
  set(FLOOR_Y + i, addScaled(y, dy, t));
  set(FLOOR_KEY + i, all(1));
  set(FLOOR_AMBIENT + i, all(1));
}

/**
 * Takes a shadow's share from the light at each place on the floor. `grids` holds the key light's grid and then the
 * ambient's, each of `columns` by `rows` cells. A step of a metre along x or y crosses (ux, vx) or (uy, vy) cells.
 */
export function dimFloor(
  count: i32,
  grids: usize,
  columns: i32,
  rows: i32,
  cornerX: f32,
  cornerY: f32,
  ux: f32,
  uy: f32,
  vx: f32,
  vy: f32,
): void {
  const ambientGrid = grids + 4 * (columns + 1) * (rows + 1);
  for (let i = 0; i < 4 * count; i += STEP) {
    const dx = sub(get(FLOOR_X + i), all(cornerX));
    const dy = sub(get(FLOOR_Y + i), all(cornerY));
    const u = add(mul(dx, all(ux)), mul(dy, all(uy)));
    const v = add(mul(dx, all(vx)), mul(dy, all(vy)));
    const isInside = v128.and(isBelow(u, columns), isBelow(v, rows));
    if (!v128.any_true(isInside)) continue;
    const key = inline.always(bilinear(grids, columns + 1, v128.and(u, isInside), v128.and(v, isInside)));
    const ambient = inline.always(bilinear(ambientGrid, columns + 1, v128.and(u, isInside), v128.and(v, isInside)));
    set(FLOOR_KEY + i, mul(get(FLOOR_KEY + i), choose(isInside, key, all(1))));
    set(FLOOR_AMBIENT + i, mul(get(FLOOR_AMBIENT + i), choose(isInside, ambient, all(1))));
  }
}

/** From 0 up to `limit`, which NaN is not. */
function isBelow(value: v128, limit: i32): v128 {
  return v128.and(f32x4.ge(value, all(0)), f32x4.lt(value, all(<f32>limit)));
}

/** The share of all light that reaches a place on the floor. */
export function floorLight(i: i32, keyShare: f32): v128 {
  return mix(get(FLOOR_AMBIENT + i), get(FLOOR_KEY + i), all(keyShare));
}

/** Sets the light at each point of the lattice. `open` is the light where no shadow falls. */
export function lightLattice(open: f32, keyShare: f32): void {
  for (let i = 0; i < 4 * LATTICE * LATTICE; i += STEP) set(LIGHT + i, mul(all(open), floorLight(i, keyShare)));
}

/** Fills a tile from the colours of the lattice. Each point gives a pixel, and three more between it and the next ones. */
export function fillFromLattice(pixels: usize): void {
  for (let row = 0; row < LATTICE - 1; row++) {
    for (let column = 0; column < LATTICE - 1; column += 4) {
      const at = COLOR + 4 * (row * LATTICE + column);
      const right = get(at + 4);
      const below = get(at + 4 * LATTICE);
      const to = pixels + 8 * (row * TILE + column);
      setAlternately(to, get(at), midway(get(at), right));
      setAlternately(to + 4 * TILE, midway(get(at), below), midway(right, below));
    }
  }
}

function setAlternately(to: usize, even: v128, odd: v128): void {
  set(to, v128.shuffle<i32>(even, odd, 0, 4, 1, 5));
  set(to + STEP, v128.shuffle<i32>(even, odd, 2, 6, 3, 7));
}

/** The mean of two packed colours, channel by channel, rounded down. */
function midway(a: v128, b: v128): v128 {
  return i8x16.add(v128.and(a, b), i8x16.shr_u(v128.xor(a, b), 1));
}
