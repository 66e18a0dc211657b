import { addScaled, distance, normalize } from "@hvcr/schemas/vector";
import type { Picture } from "../../picture.js";
import type { Disc } from "../balls/fit-disc.js";
import { pixelsOf } from "../box.js";
import { drawBoxes } from "../draw.js";
import { TO_LAMP } from "../lamps.js";
import type { View } from "../view.js";
import { adjustBoxes, type FittedLayout, type Height, type Layout } from "./adjust-boxes.js";
import { centreOf, findBlock, findScenery } from "./find-boxes.js";
import { measureHeights } from "./hidden-tops.js";
import { OPEN_FLOOR } from "./mark-floor.js";
import { measureEdges } from "./measure-edges.js";
import { roughBoxes } from "./rough-boxes.js";
import { repainted, type Surfaces } from "./surfaces.js";

/** Metres by which the height of each bearer is changed to see what fits: at first, and then more finely. */
const RISES = { coarse: [-0.1, -0.05, 0, 0.05, 0.1], fine: [-0.03, -0.01, 0.01, 0.03] };

/** Finds the blocks and the scenery in the first frame, and corrects the camera's elevation. */
export function findLayout(seen: Picture, surfaces: Surfaces, balls: readonly Disc[], rough: View): FittedLayout {
  /** @param reach Pixels to either side of each edge in which to look for it. */
  function aligned(layout: Layout & { heights?: Height[] }, reach: number): FittedLayout {
    const { view, boxes, heights = [] } = layout;
    return adjustBoxes(layout, measureEdges(boxes, { seen, drawn: drawBoxes(boxes, view) }, view, reach), heights);
  }

  const withoutBalls = hideBalls(surfaces, balls, rough);
  // A white side that was taken for floor would be a hole in the platform behind it.
  const white = findBlock(withoutBalls, "white", rough);
  const clear = repainted(withoutBalls, white ? pixelsOf(white, rough) : [], "floor", "unknown");

  // The largest platform alone gives the elevation to a fifth of a degree.
  const { view } = aligned(aligned({ view: rough, boxes: findScenery(clear, rough, 1) }, 6), 3);
  const near = aligned(aligned({ view, boxes: roughBoxes(seen, clear, view) }, 4), 3);
  const nearer = aligned(measureHeights(near, seen, RISES.coarse), 2);
  return aligned(measureHeights(nearer, seen, RISES.fine), 1.5);
}

/** Leaves out each ball, and its shadow, which is sharp enough to be taken for a white or gray block. */
function hideBalls(surfaces: Surfaces, balls: readonly Disc[], view: View): Surfaces {
  const cones = balls.map(({ pixel, radius }) => {
    const [axis, spread] = [view.ray(pixel), (radius + 1) / view.focalLength];
    return { axis, spread, shadow: normalize(addScaled(axis, TO_LAMP, -spread / TO_LAMP[2])) };
  });
  const surface = surfaces.surface.map((seen, pixel) => {
    if (seen === "floor" || seen === "unknown") return seen;
    const ray = view.ray(centreOf(pixel, surfaces.width));
    const isShade = (seen === "white" || seen === "gray") && (surfaces.luma[pixel] as number) < OPEN_FLOOR;
    const isBall = ({ axis, shadow, spread }: (typeof cones)[number]): boolean =>
      distance(ray, axis) < spread || (isShade && distance(ray, shadow) < 1.4 * spread);
    return cones.some(isBall) ? "unknown" : seen;
  });
  return { ...surfaces, surface };
}
