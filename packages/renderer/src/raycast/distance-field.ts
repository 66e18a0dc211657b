import { entry, type Form, type Solid } from "@hvcr/camera/geometry";
import { Point } from "./point.js";

/** Distances to a solid along one line at a time, in half-sizes. */
export class DistanceField {
  /** The stretch of the line that `clip` or `pierce` last found. */
  from = 0;
  to = 0;
  private readonly form: Form;
  private readonly half: Point;
  /** The unit normal of a wedge's slope. */
  private readonly slope: Point;
  /** The line, in the solid's own axes. */
  private readonly start = new Point();
  private readonly heading = new Point();

  constructor(
    private readonly solid: Solid,
    halfSize: number,
  ) {
    const { form, halfA, halfB, halfC } = solid;
    this.form = form;
    this.half = Point.of([halfA / halfSize, halfB / halfSize, halfC / halfSize]);
    this.slope = Point.of([halfC / Math.hypot(halfA, halfC), 0, halfA / Math.hypot(halfA, halfC)]);
  }

  /** Takes up the line from a point, which is measured from the solid's centre, along a unit vector. */
  aim(start: Point, heading: Point): void {
    this.toOwnAxes(start, this.start);
    this.toOwnAxes(heading, this.heading);
  }

  /** Signed distance to the solid's surface from the point `t` along the line. Beside a wedge it is a little short. */
  distanceAt(t: number): number {
    const { form, half, start, heading } = this;
    const a = start.x + heading.x * t;
    const b = start.y + heading.y * t;
    const c = start.z + heading.z * t;
    if (form === "sphere") return Math.sqrt(a * a + b * b + c * c) - half.x;
    const isRound = form === "cylinder";
    const u = (isRound ? Math.sqrt(a * a + b * b) : Math.abs(a)) - half.x;
    const v = isRound ? u : Math.abs(b) - half.y;
    const w = Math.abs(c) - half.z;
    // x + |x| is twice x outside a face and 0 inside it.
    const outU = u + Math.abs(u);
    const outV = isRound ? 0 : v + Math.abs(v);
    const outW = w + Math.abs(w);
    const outside = outU * outU + outV * outV + outW * outW;
    const box = outside > 0 ? Math.sqrt(outside) / 2 : Math.max(u, v, w);
    if (form !== "wedge") return box;
    const above = a * this.slope.x + c * this.slope.z;
    return Math.max(box, above > 0 ? Math.sqrt(above * above + (outV * outV) / 4) : above);
  }

  /** Finds the stretch before `farthest` that comes within `margin` of the solid's box, and says if there is one. */
  clip(farthest: number, margin: number): boolean {
    const { half, start, heading } = this;
    this.from = 0;
    this.to = farthest;
    this.clipToSlab(start.x, heading.x, half.x + margin);
    this.clipToSlab(start.y, heading.y, half.y + margin);
    this.clipToSlab(start.z, heading.z, half.z + margin);
    return this.from < this.to;
  }

  /** Finds the stretch inside the solid, and says if there is one. */
  pierce(): boolean {
    const { form, half, start, heading } = this;
    const a = start.x / half.x;
    const b = start.y / half.y;
    const c = start.z / half.z;
    const da = heading.x / half.x;
    const db = heading.y / half.y;
    const dc = heading.z / half.z;
    this.from = Math.max(0, entry(form, a, b, c, da, db, dc));
    this.to = -entry(form, a, b, c, -da, -db, -dc);
    // A line that starts on a face and leaves it may seem, by rounding, to have a hair's length inside.
    return this.from + 1e-3 < this.to;
  }

  private clipToSlab(start: number, heading: number, half: number): void {
    const perLength = 1 / (heading + 1e-12);
    const middle = -start * perLength;
    const reach = half * Math.abs(perLength);
    if (middle - reach > this.from) this.from = middle - reach;
    if (middle + reach < this.to) this.to = middle + reach;
  }

  private toOwnAxes({ x, y, z }: Point, own: Point): void {
    const { solid } = this;
    own.x = x * solid.ax + y * solid.ay + z * solid.az;
    own.y = x * solid.bx + y * solid.by + z * solid.bz;
    own.z = x * solid.cx + y * solid.cy + z * solid.cz;
  }
}
