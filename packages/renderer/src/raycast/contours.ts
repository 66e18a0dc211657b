import {
  addScaled,
  cross,
  dot,
  type Frustum,
  length,
  normalize,
  type Solid,
  scale,
  subtract,
} from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";

/** Corners of the polygon that stands for a circle. It strays by a 300th of the radius at most. */
const CIRCLE = Array.from({ length: 40 }, (_, corner) => (2 * Math.PI * corner) / 40).map((angle) => ({
  cos: Math.cos(angle),
  sin: Math.sin(angle),
}));

// biome-ignore format: one corner to a bracket reads best on one line
/** The corners of one of a prism's two sides that face along b, as a and c. */
const SIDES = {
  cube: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  wedge: [[-1, -1], [1, -1], [-1, 1]],
} as const;

/** Metres in front of the eye at which a long wall is cut off. */
const NEAR = 0.01;

/** Closed polygons on the solid, measured from the eye, that between them include its whole silhouette. */
export function contours(solid: Solid, frustum: Frustum): Vector3[][] {
  const centre = solid.from(frustum.eye);
  const { form } = solid;
  if (form === "cube" || form === "wedge") {
    const side = (b: number): Vector3[] => SIDES[form].map(([a, c]) => addScaled(centre, solid.toWorld([a, b, c]), 1));
    return prismFaces(side(-1), side(1)).map((face) => inFront(face, frustum.forward));
  }
  // As with any camera, what reaches back to the lens is not drawn.
  if (!(dot(centre, frustum.forward) > 1.01 * solid.reach(...frustum.forward))) return [];
  if (form === "sphere") {
    const shrink = 1 - (solid.halfA / length(centre)) ** 2;
    const radius = solid.halfA * Math.sqrt(shrink);
    const across = normalize(cross(centre, frustum.up));
    return [ring(scale(centre, shrink), scale(across, radius), scale(normalize(cross(centre, across)), radius))];
  }
  const axis = solid.toWorld([0, 0, 1]);
  const bottom = ring(subtract(centre, axis), solid.toWorld([1, 0, 0]), solid.toWorld([0, 1, 0]));
  const top = bottom.map((corner) => addScaled(corner, axis, 2));
  // An edge between the ends is on the silhouette where the side turns from facing the eye to facing away.
  const faces = bottom.map((corner, index) => dot(cross(corner, bottom.at(index - 1) ?? corner), axis) > 0);
  const turns = bottom.filter((_, index) => faces[index] !== faces[(index + 1) % faces.length]);
  return [bottom, top, ...turns.map((corner) => [corner, addScaled(corner, axis, 2)])];
}

function ring(centre: Vector3, u: Vector3, v: Vector3): Vector3[] {
  return CIRCLE.map(({ cos, sin }) => addScaled(addScaled(centre, u, cos), v, sin));
}

/** The faces between a prism's two ends, which hold all its edges. */
function prismFaces(one: Vector3[], other: Vector3[]): Vector3[][] {
  return one.map((corner, at) => [corner, other[at], other.at(at - 1), one.at(at - 1)] as Vector3[]);
}

/** The part of a polygon that is in front of the eye (Sutherland and Hodgman's clipping). */
function inFront(polygon: Vector3[], forward: Vector3): Vector3[] {
  return polygon.flatMap((corner, at) => {
    const last = polygon.at(at - 1) ?? corner;
    const [before, now] = [dot(last, forward) - NEAR, dot(corner, forward) - NEAR];
    const crossing = before * now < 0 ? [addScaled(last, subtract(corner, last), before / (before - now))] : [];
    return now >= 0 ? [...crossing, corner] : crossing;
  });
}
