import type { Solid } from "@hvcr/camera/geometry";
import {
  BoxGeometry,
  type BufferGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Shape,
  SphereGeometry,
  Vector2,
} from "three";
import { type Bevel, bentNormal } from "./bevel.js";

const SEGMENTS = 48;

/** A solid's mesh in its own axes, in metres. Boxes and cylinders have the normals that the ray caster computes. */
export function solidGeometry({ form, halfA, halfB, halfC }: Solid, bevel: Bevel): BufferGeometry {
  if (form === "sphere") return new SphereGeometry(halfA, SEGMENTS, SEGMENTS / 2);
  if (form === "wedge") return wedge().scale(halfA, halfB, halfC);
  const geometry = form === "cube" ? cube(bevel) : cylinder(bevel);
  const positions = geometry.getAttribute("position");
  const normals = geometry.getAttribute("normal");
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const [x, y, z] = [positions.getX(vertex), positions.getY(vertex), positions.getZ(vertex)];
    positions.setXYZ(vertex, x * halfA, y * halfB, z * halfC);
    normals.setXYZ(vertex, ...bentNormal(form, bevel, [x, y, z]));
  }
  geometry.normalizeNormals();
  return geometry;
}

/** Where the rows of vertices cross a face: one on each edge, and one where each bevel starts. */
function rows(width: number): number[] {
  return [-1, width - 1, 0, 1 - width, 1];
}

function cube({ a, b, c }: Bevel): BufferGeometry {
  // The vertices of this box lie at whole numbers from -2 to 2, which then pick their rows.
  const geometry = new BoxGeometry(4, 4, 4, 4, 4, 4);
  const { array } = geometry.getAttribute("position");
  const byAxis = [a, b, c].map(rows);
  array.set(array.map((coordinate, at) => byAxis[at % 3]?.[Math.round(coordinate) + 2] ?? 0));
  return geometry;
}

function cylinder({ a, c }: Bevel): BufferGeometry {
  const end = (z: number): Vector2[] => [new Vector2(0, z), new Vector2(1 - a, z)];
  const profile = [...end(-1), ...rows(c).map((z) => new Vector2(1, z)), ...end(1).reverse()];
  return new LatheGeometry(profile, SEGMENTS).rotateX(Math.PI / 2);
}

function wedge(): BufferGeometry {
  const side = new Shape([new Vector2(-1, -1), new Vector2(1, -1), new Vector2(-1, 1)]);
  return new ExtrudeGeometry(side, { depth: 2, bevelEnabled: false }).translate(0, 0, -1).rotateX(Math.PI / 2);
}
