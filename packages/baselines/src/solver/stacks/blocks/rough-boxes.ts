import { ALL_COLORS, type Color } from "@hvcr/schemas";
import type { Picture } from "../../picture.js";
import { type Box, pixelsOf } from "../box.js";
import { drawBoxes, misfit } from "../draw.js";
import type { View } from "../view.js";
import { findBlock, findScenery } from "./find-boxes.js";
import { stackBoxes } from "./stack-boxes.js";
import { repainted, type Surfaces } from "./surfaces.js";

/** A shadow on the floor can pass for a block of one of these colours. */
const SHADOWY: readonly Color[] = ["white", "gray"];
const SECOND_LOOKS = 2;

/** The scenery and the blocks, each on its bearer, to a pixel or two. */
export function roughBoxes(seen: Picture, given: Surfaces, view: View): Box[] {
  let surfaces = given;
  const scenery = findScenery(surfaces, view);
  let blocks = ALL_COLORS.flatMap((color) => findBlock(surfaces, color, view) ?? []);
  for (let look = 0; ; look++) {
    const boxes = stackBoxes([...scenery, ...blocks], surfaces, view);
    const shadows = shadowsAmong(boxes, seen, view);
    if (shadows.length === 0 || look === SECOND_LOOKS) return boxes.filter((box) => !shadows.includes(box));
    for (const box of shadows) {
      const color = box.color as Color;
      surfaces = repainted(surfaces, pixelsOf(box, view), color, "floor");
      const other = findBlock(surfaces, color, view);
      blocks = blocks.flatMap((block) => (block.color === color ? (other ?? []) : block));
    }
  }
}

/** The white or gray blocks without which a drawing is more like the picture. */
function shadowsAmong(boxes: readonly Box[], seen: Picture, view: View): Box[] {
  const doubtful = boxes.filter(({ color }) => color && SHADOWY.includes(color));
  if (doubtful.length === 0) return [];
  const [all, others] = [boxes, boxes.filter((box) => !doubtful.includes(box))].map((each) => drawBoxes(each, view));
  return doubtful.filter((box) => {
    const pixels = pixelsOf(box, view);
    return misfit(others as Picture, seen, pixels) < misfit(all as Picture, seen, pixels);
  });
}
