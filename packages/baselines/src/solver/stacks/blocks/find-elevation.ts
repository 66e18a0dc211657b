import { radians } from "@hvcr/schemas";
import { FOV } from "@hvcr/stacks/laws";
import { greatest, range, sum } from "d3-array";
import { focalLengthOf } from "../../picture.js";
import type { Surfaces } from "./surfaces.js";

const ELEVATIONS = range(15, 55, 0.25);
/** Levels across two pixels at which a pixel is on an edge. */
const EDGE = 14;
/** Pixels above, below and beside a pixel over which its edge's slope is measured. */
const REACH = { rows: 6, columns: 3 };
/** How well that gives the slope. */
const SLOPE_ERROR = 0.02;

/** Degrees by which the camera looks down. Upright edges meet in a point below the picture, which gives it to about a degree. */
export function findElevation({ width, height, luma }: Surfaces): number {
  const across = (pixel: number, step: number): number =>
    (luma[pixel + step] as number) - (luma[pixel - step] as number);
  // Scharr's weights, which favour no direction.
  const gradient = (pixel: number, step: number, beside: number): number =>
    3 * across(pixel - beside, step) + 10 * across(pixel, step) + 3 * across(pixel + beside, step);

  const edges: { x: number; y: number; slope: number }[] = [];
  for (let row = REACH.rows + 1; row < height - REACH.rows - 1; row += 2) {
    for (let column = REACH.columns + 1; column < width - REACH.columns - 1; column++) {
      const pixel = row * width + column;
      const [before, own, after] = [pixel - 1, pixel, pixel + 1].map((each) => Math.abs(across(each, 1)));
      if ((own as number) < Math.max(EDGE, before as number, after as number)) continue;
      // The structure tensor.
      let [xx, xy, yy] = [0, 0, 0];
      for (let down = -REACH.rows; down <= REACH.rows; down++) {
        for (let right = -REACH.columns; right <= REACH.columns; right++) {
          const x = gradient(pixel + down * width + right, 1, width);
          const y = gradient(pixel + down * width + right, width, 1);
          xx += x * x;
          xy += x * y;
          yy += y * y;
        }
      }
      const isStraight = xx * yy - xy * xy < 0.02 * (xx + yy) ** 2;
      if (isStraight) edges.push({ x: column + 0.5 - width / 2, y: row + 0.5 - height / 2, slope: -xy / xx });
    }
  }
  const votes = (elevation: number): number => {
    const vanishing = focalLengthOf({ width, height }, FOV) / Math.tan(radians(elevation));
    return sum(edges, ({ x, y, slope }) => Math.exp(-(((slope + x / (vanishing - y)) / SLOPE_ERROR) ** 2) / 2));
  };
  return greatest(ELEVATIONS, votes) as number;
}
