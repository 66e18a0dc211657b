import type { Vector3 } from "@hvcr/schemas";
import { scale } from "@hvcr/schemas/vector";
import type Ammo from "ammojs-typed/wasm";
import type { BulletWorld } from "../bullet-world.js";
import { isObject, type Thing } from "../engine.js";
import { along } from "../vector.js";

/**
 * Metres by which Bullet rounds edges. Its own 4 cm would make a tile pivot visibly inside its corner. When two margins
 * come to a centimetre or less, it changes to a rougher method, whose false contacts stop a cylinder on a ramp.
 */
const MARGIN = 0.006;

/** Metres by which a cylinder's rims, and its feet, stand out from the rest of it. */
const RELIEF = { rim: 0.001, foot: 0.0003 };

/** Metres: the thickness of a ramp's board. */
const BOARD = 0.016;

export function shapeOf(thing: Thing, world: BulletWorld): Ammo.btCollisionShape {
  const { bullet } = world;
  const [x, y, z] = thing.size;
  const form = isObject(thing) ? thing.shape : thing.kind;
  if (form === "sphere") return new bullet.btSphereShape(x / 2);
  if (form === "ramp") return ramp(thing.size, world);
  if (form === "cylinder") return cylinder(x / 2, z / 2, world);
  const box = new bullet.btBoxShape(world.vector(x / 2, y / 2, z / 2));
  box.setMargin(MARGIN);
  return box;
}

/** A wedge with a thin board on its slope. On the bare wedge, a box would have one point of contact and would rattle. */
function ramp([x, y, z]: Vector3, world: BulletWorld): Ammo.btCollisionShape {
  const { bullet } = world;
  const slope = Math.atan2(z, x);
  const wedge = world.own(new bullet.btConvexHullShape());
  wedge.setMargin(MARGIN);
  for (const corner of rampCorners([x, y - 2 * MARGIN, z])) wedge.addPoint(world.vector(...corner), true);
  const board = world.own(new bullet.btBoxShape(world.vector(Math.hypot(x, z) / 2, y / 2, BOARD / 2)));
  board.setMargin(MARGIN);

  // Both lie under the slope, and reach a little below the base so that the toe has no lip. A hull's margin is outside
  // its points.
  const normal: Vector3 = [Math.sin(slope), 0, Math.cos(slope)];
  const whole = new bullet.btCompoundShape(true);
  const sunk = (MARGIN + RELIEF.rim + MARGIN * normal[0]) / normal[2];
  whole.addChildShape(world.transform([MARGIN, 0, -sunk], [0, 0, 0, 1]), wedge);
  whole.addChildShape(
    world.transform(scale(normal, -BOARD / 2), [0, Math.sin(slope / 2), 0, Math.cos(slope / 2)]),
    board,
  );
  return whole;
}

/**
 * Bullet finds one point of contact a step for a plain cylinder, which then wobbles as it rolls and is kicked sideways
 * when it lands flat. This one rolls on a rim at each end and stands on four feet, each with a contact of its own.
 */
function cylinder(radius: number, halfHeight: number, world: BulletWorld): Ammo.btCollisionShape {
  const { bullet } = world;
  // Without the tree of parts that `true` asks for, two compound shapes pass through each other.
  const whole = new bullet.btCompoundShape(true);
  const add = (part: Ammo.btCollisionShape, at: Vector3): void =>
    whole.addChildShape(world.transform(at, [0, 0, 0, 1]), part);
  const disc = (across: number, thick: number, margin: number): Ammo.btCollisionShape => {
    const shape = world.own(new bullet.btCylinderShapeZ(world.vector(across, across, thick)));
    shape.setMargin(margin);
    return shape;
  };
  add(disc(radius - RELIEF.rim, halfHeight - RELIEF.foot, MARGIN), [0, 0, 0]);
  // The more of a rim's radius is margin, the truer the normal that Bullet finds.
  const tyre = Math.min(radius, halfHeight) * 0.5;
  const rim = disc(radius, tyre, tyre);
  const foot = world.own(new bullet.btSphereShape(MARGIN));
  for (const end of [-1, 1]) {
    add(rim, [0, 0, end * (halfHeight - tyre - RELIEF.rim)]);
    // The two ends' feet are staggered, so that in a stack no foot stands on another.
    for (const heading of [0, 90, 180, 270]) {
      add(foot, [...along(heading + 22.5 * end, radius - 2 * MARGIN), end * (halfHeight - MARGIN)]);
    }
  }
  return whole;
}

/** In the ramp's own axes. It is high at -x. */
export function rampCorners([x, y, z]: Vector3): Vector3[] {
  return [-y / 2, y / 2].flatMap((side): Vector3[] => [
    [-x / 2, side, z / 2],
    [-x / 2, side, -z / 2],
    [x / 2, side, -z / 2],
  ]);
}
