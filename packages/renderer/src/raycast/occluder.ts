import { cross, length, type Solid, scale } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";
import { smoothstep } from "../smoothstep.js";
import type { BoundingSphere } from "./bounding-sphere.js";
import { DistanceField } from "./distance-field.js";
import { Point } from "./point.js";

// Lengths in this file are in half-sizes.

/** A shadow's edge is blurred by `CONTACT_BLUR + PENUMBRA × distance` to either side, as under a broad lamp. */
export const PENUMBRA = 0.13;
export const CONTACT_BLUR = 0.08;
/** A solid dims the light from all around where it comes within these distances of two points above a surface. */
export const AMBIENT_REACH = 1.2;
export const AMBIENT_HEIGHT = 0.8;
const CREVICE_REACH = 0.35;
const CREVICE_HEIGHT = 0.1;

const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** Fewer steps leave streaks in a shadow's edge. */
const SEARCH_STEPS = 14;
/** Just inside a right-angled edge, a line's depth in the solid is about this share of its depth in the silhouette. */
const EDGE_DEPTH = 0.75;

/** A place on a surface, and the share of each kind of light that reaches it. */
export class Spot {
  /** From the centre of the solid that may shade it. */
  readonly position = new Point();
  readonly normal = new Point().set(0, 0, 1);
  key = 1;
  ambient = 1;
}

/** A solid as something that keeps light from other surfaces. */
export class Occluder {
  private readonly field: DistanceField;
  private readonly radius: number;
  private readonly centre = new Point();
  private top = 0;
  /** The sides of a box's or a wedge's silhouette as the key light sees it: a unit normal and a distance for each. */
  private sides: { normal: Point; reach: number }[] = [];

  constructor(
    readonly solid: Solid,
    private readonly halfSize: number,
    private readonly toKey: Point,
  ) {
    this.field = new DistanceField(solid, halfSize);
    this.radius = solid.ballRadius / halfSize;
  }

  /** Call when the solid's orientation has changed. */
  turn(): void {
    const { solid, halfSize, toKey } = this;
    this.top = solid.reach(0, 0, 1) / halfSize;
    this.sides = (EDGES[solid.form] ?? [])
      .map((edge) => cross(solid.toWorld(edge), [toKey.x, toKey.y, toKey.z]))
      .filter((normal) => length(normal) > 1e-9)
      .flatMap((normal) => [scale(normal, 1 / length(normal)), scale(normal, -1 / length(normal))])
      .map((normal) => ({ normal: Point.of(normal), reach: solid.reach(...normal) / halfSize }));
  }

  /** False if no light is kept from a part of another solid. */
  mayShade(other: Solid, { x, y, z, radius }: BoundingSphere): boolean {
    const { field, solid, halfSize, centre } = this;
    centre.set(
      x + (other.x - solid.x) / halfSize,
      y + (other.y - solid.y) / halfSize,
      z + (other.z - solid.z) / halfSize,
    );
    field.aim(centre, this.toKey);
    if (field.distanceAt(0) < radius + AMBIENT_HEIGHT + AMBIENT_REACH) return true;
    const farthest = this.farthest(centre) + 2 * radius;
    return farthest > 0 && field.clip(farthest, radius + CONTACT_BLUR + PENUMBRA * farthest);
  }

  /** Sets `spot.ambient`. The nearer the solid comes to the points above the surface, the more of the sky it hides. */
  dimAmbient(spot: Spot): void {
    const { field } = this;
    const { x, y, z } = spot.position;
    spot.ambient = 1;
    if (x * x + y * y + z * z >= (this.radius + AMBIENT_HEIGHT + AMBIENT_REACH) ** 2) return;
    field.aim(spot.position, spot.normal);
    const wide = Math.max(0, 1 - Math.max(0, field.distanceAt(AMBIENT_HEIGHT)) / AMBIENT_REACH);
    const tight = Math.max(0, 1 - Math.max(0, field.distanceAt(CREVICE_HEIGHT)) / CREVICE_REACH);
    spot.ambient = (1 - 0.45 * wide * wide) * (1 - 0.6 * tight * tight);
  }

  /** Sets `spot.key`. */
  dimKey(spot: Spot): void {
    const { field } = this;
    const { position } = spot;
    spot.key = 1;
    const farthest = this.farthest(position);
    if (farthest <= 0) return;
    field.aim(position, this.toKey);
    if (!field.clip(farthest, CONTACT_BLUR + PENUMBRA * farthest)) return;
    if (this.solid.form === "sphere") {
      spot.key = smoothstep(-1, 1, this.passBySphere(position));
      return;
    }
    const { from, to } = field;
    const depth = this.sides.length > 0 ? this.silhouetteDepth(position) : 0;
    if (-depth >= CONTACT_BLUR + PENUMBRA * to) return;
    // A thin wall is never deep, yet its shadow is as dark as a thick one's. So depth counts in the silhouette.
    const clearance =
      depth > 0 && field.pierce()
        ? (-EDGE_DEPTH * depth) / (CONTACT_BLUR + (PENUMBRA * (field.from + field.to)) / 2)
        : this.closestPass(from, to);
    spot.key = smoothstep(-1, 1, clearance);
  }

  /** `closestPass` without a search. The minimum lies near the line's nearest point, and one step from there finds it. */
  private passBySphere({ x, y, z }: Point): number {
    const { toKey, radius } = this;
    const abreast = -(x * toKey.x + y * toKey.y + z * toKey.z);
    const miss = Math.sqrt(Math.max(0, x * x + y * y + z * z - abreast * abreast));
    const guess = (miss - radius) / (CONTACT_BLUR + PENUMBRA * Math.max(0, abreast));
    const t = Math.max(0, abreast + miss * PENUMBRA * Math.min(1, Math.max(-1, guess)));
    return (Math.sqrt(miss * miss + (t - abreast) ** 2) - radius) / (CONTACT_BLUR + PENUMBRA * t);
  }

  /** How far a line toward the key light runs before it has left the solid behind or below. */
  private farthest({ x, y, z }: Point): number {
    const { toKey } = this;
    const past = this.radius - (x * toKey.x + y * toKey.y + z * toKey.z);
    return Math.min(past, (this.top - z + CONTACT_BLUR) / (toKey.z - PENUMBRA));
  }

  private silhouetteDepth({ x, y, z }: Point): number {
    let least = Infinity;
    for (const { normal, reach } of this.sides)
      least = Math.min(least, reach - x * normal.x - y * normal.y - z * normal.z);
    return least;
  }

  /**
   * The line's least clearance from the solid, in widths of the blur; negative through it. For a convex solid this has
   * one minimum, which a golden-section search finds without the bands that marching in steps leaves.
   */
  private closestPass(from: number, to: number): number {
    const { field } = this;
    let end = from;
    let otherEnd = to;
    let best = end + GOLDEN * (otherEnd - end);
    let least = field.distanceAt(best) / (CONTACT_BLUR + PENUMBRA * best);
    for (let step = 0; step < SEARCH_STEPS && least > -1; step++) {
      const probe = end + GOLDEN * (best - end);
      const clearance = field.distanceAt(probe) / (CONTACT_BLUR + PENUMBRA * probe);
      if (clearance < least) {
        otherEnd = best;
        best = probe;
        least = clearance;
      } else {
        end = otherEnd;
        otherEnd = probe;
      }
    }
    return least;
  }
}

// biome-ignore format: one direction to a bracket reads best on one line
const EDGES: Partial<Record<Solid["form"], Vector3[]>> = {
  cube: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  wedge: [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 0, -1]],
};
