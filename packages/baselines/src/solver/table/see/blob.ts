import type { Color, Vector2 } from "@hvcr/schemas";
import { extent, median } from "d3-array";

/** The directions in which a blob's reach is measured. */
export const SPOKES = 48;

/** No pixel of a disc, a ring or a square is this many times as far from the middle as the median pixel. */
const STRAY = 2.1;

/** The rough region of one object in one picture. Objects are convex, so a radius in each direction describes it. */
export class Blob {
  readonly centre: Vector2;
  /** For each spoke, the distance to its farthest pixel; 0 if it has none. */
  readonly radii: number[] = new Array(SPOKES).fill(0);
  readonly #reach: number;

  /** @param pixels All that have the colour. Those far from the rest are blends of other colours, and are left out. */
  constructor(
    readonly color: Color,
    pixels: readonly Vector2[],
  ) {
    const [middleX, middleY] = [median(pixels, ([x]) => x) as number, median(pixels, ([, y]) => y) as number];
    const fromMiddle = pixels.map(([x, y]) => Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2));
    const limit = STRAY * (median(fromMiddle) as number);
    const kept = pixels.filter((_, index) => (fromMiddle[index] as number) <= limit);
    const [left, right] = extent(kept, ([x]) => x) as Vector2;
    const [top, bottom] = extent(kept, ([, y]) => y) as Vector2;
    this.centre = [(left + right) / 2, (top + bottom) / 2];
    for (const pixel of kept) {
      const spoke = this.#spokeOf(pixel);
      this.radii[spoke] = Math.max(this.radii[spoke] as number, this.#radiusOf(pixel));
    }
    this.#reach = Math.max(...this.radii);
  }

  /** Whether a point is inside, or within `margin` pixels. */
  covers(point: Vector2, margin: number): boolean {
    const radius = this.#radiusOf(point) - margin;
    if (radius > this.#reach) return false;
    // A highlight can take the colour out of one spoke, so its neighbours count too.
    const spoke = this.#spokeOf(point);
    return [-1, 0, 1].some((turn) => radius <= (this.radii.at((spoke + turn) % SPOKES) as number));
  }

  pointOn(spoke: number, radius: number): Vector2 {
    const angle = (2 * Math.PI * spoke) / SPOKES;
    return [this.centre[0] + radius * Math.cos(angle), this.centre[1] + radius * Math.sin(angle)];
  }

  #radiusOf([x, y]: Vector2): number {
    return Math.sqrt((x - this.centre[0]) ** 2 + (y - this.centre[1]) ** 2);
  }

  #spokeOf([x, y]: Vector2): number {
    const turns = Math.atan2(y - this.centre[1], x - this.centre[0]) / (2 * Math.PI);
    return Math.round((turns + 1) * SPOKES) % SPOKES;
  }
}
