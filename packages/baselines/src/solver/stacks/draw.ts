import { renderFrame } from "@hvcr/renderer";
import { FORMAT_VERSION, type Scene, type Trajectory } from "@hvcr/schemas";
import { subtract } from "@hvcr/schemas/vector";
import { sum } from "d3-array";
import type { Picture } from "../picture.js";
import type { Box } from "./box.js";
import { sceneOf } from "./scene-of.js";
import { LOOK, toneOfPixel } from "./tones.js";
import type { View } from "./view.js";

/** Levels beyond which a pixel's misfit counts less and less. */
const OUTLIER = 8;

/** How the start of a scene would look. */
export function draw(
  { fps, physics, objects, scenery }: Scene,
  { camera, size }: Pick<View, "camera" | "size">,
): Picture {
  const poses = [objects.map(({ position, orientation, velocity }) => ({ position, orientation, velocity }))];
  const still: Trajectory = {
    ...{ formatVersion: FORMAT_VERSION, fps, halfSize: physics.halfSize, camera },
    ...{ objects, scenery, poses, collisions: [], sceneryContacts: [] },
  };
  const rgba = renderFrame(still, 0, { size, look: LOOK });
  const data = new Uint8Array(3 * size.width * size.height);
  for (let at = 0; at < data.length; at++) data[at] = rgba[at + Math.floor(at / 3)] as number;
  return { ...size, data };
}

export function drawBoxes(boxes: readonly Box[], view: View): Picture {
  return draw(sceneOf(boxes, []), view);
}

/** How much two pictures differ at some pixels, by the Cauchy loss. */
export function misfit(a: Picture, b: Picture, pixels: readonly number[]): number {
  return sum(pixels, (pixel) => {
    const [luma, blue, red] = subtract(toneOfPixel(a, pixel), toneOfPixel(b, pixel));
    return Math.log1p((luma ** 2 + (blue ** 2 + red ** 2) / 4) / OUTLIER ** 2);
  });
}
