// The distance between two convex solids, by the algorithm of Gilbert, Johnson and Keerthi (1988). Bullet has its own,
// but ammo.js answers only for solids that nearly touch, and only once it has been loaded.
import type { Vector3 } from "@hvcr/schemas";
import { add, cross, distance, dot, length, scale, subtract } from "@hvcr/schemas/vector";
import { isObject, type Thing } from "../engine.js";
import { rotate, unrotate } from "../rotation.js";
import { rampCorners } from "./shapes.js";

/** Metres. */
const TOLERANCE = 1e-4;
const MOST_ROUNDS = 40;

/** Metres of air between two things; zero when they touch or overlap. */
export function solidGap(a: Thing, b: Thing): number {
  return gapDownTo(0, a, b);
}

/** The gap, or any length within `enough` metres once the gap is known to be no more. Each round can only shorten it. */
function gapDownTo(enough: number, a: Thing, b: Thing): number {
  const farthestApart = (direction: Vector3): Vector3 =>
    subtract(farthestPoint(a, direction), farthestPoint(b, scale(direction, -1)));
  let nearest = farthestApart(subtract(b.position, a.position));
  let simplex = [nearest];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const apart = length(nearest);
    if (apart < TOLERANCE) return 0;
    if (apart <= enough) break;
    const point = farthestApart(scale(nearest, -1));
    if (apart - dot(point, nearest) / apart < TOLERANCE) break;
    [nearest, simplex] = nearestFace(point, simplex);
  }
  return length(nearest);
}

/** The point of a thing that lies farthest in a direction. */
export function farthestPoint(thing: Thing, direction: Vector3): Vector3 {
  return add(thing.position, rotate(thing.orientation, ownFarthest(thing, unrotate(thing.orientation, direction))));
}

function ownFarthest(thing: Thing, direction: Vector3): Vector3 {
  const form = isObject(thing) ? thing.shape : thing.kind;
  const [x, y, z] = direction;
  const half = scale(thing.size, 0.5);
  if (form === "sphere") return scale(direction, half[0] / (length(direction) || 1));
  if (form === "ramp") {
    return rampCorners(thing.size).reduce((best, corner) =>
      dot(corner, direction) > dot(best, direction) ? corner : best,
    );
  }
  const top = z < 0 ? -half[2] : half[2];
  if (form !== "cylinder") return [x < 0 ? -half[0] : half[0], y < 0 ? -half[1] : half[1], top];
  const outward = half[0] / (Math.hypot(x, y) || 1);
  return [x * outward, y * outward, top];
}

/** Of the simplex's faces that include a new point: the point nearest the origin, and the face that holds it. */
function nearestFace(point: Vector3, simplex: readonly Vector3[]): [Vector3, Vector3[]] {
  let best: [Vector3, Vector3[]] = [point, [point]];
  for (let subset = 1; subset < 1 << simplex.length; subset++) {
    const others = simplex.filter((_, index) => subset & (1 << index));
    const edges = others.map((other) => subtract(other, point));
    const weights = weightsOf(scale(point, -1), edges);
    // A face with no area gives NaN, and fails this test too.
    if (!(weights.every((weight) => weight >= 0) && weights.reduce((sum, weight) => sum + weight) <= 1)) continue;
    const nearest = edges.reduce((sum, edge, index) => add(sum, scale(edge, weights[index] as number)), point);
    if (length(nearest) < length(best[0])) best = [nearest, [point, ...others]];
  }
  return best[1].length === 4 ? [[0, 0, 0], best[1]] : best;
}

/** The mix of one, two or three edges that comes nearest to a target, by Cramer's rule. */
function weightsOf(target: Vector3, edges: readonly Vector3[]): number[] {
  const [u, v, third] = edges as [Vector3, Vector3?, Vector3?];
  if (!v) return [dot(target, u) / dot(u, u)];
  const w = third ?? cross(u, v);
  const volume = dot(u, cross(v, w));
  return [cross(v, w), cross(w, u), cross(u, v)].slice(0, edges.length).map((normal) => dot(target, normal) / volume);
}

/** Metres from a thing's centre to its farthest point. */
export function reachOf(thing: Thing): number {
  return (isObject(thing) && thing.shape === "sphere" ? thing.size[0] : length(thing.size)) / 2;
}

/** Whether two things come within so many metres of each other. It is quick for those that are far apart. */
export function areWithin(metres: number, a: Thing, b: Thing): boolean {
  return distance(a.position, b.position) <= reachOf(a) + reachOf(b) + metres && gapDownTo(metres, a, b) <= metres;
}
