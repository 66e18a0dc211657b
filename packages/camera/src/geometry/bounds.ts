import { addScaled } from "@hvcr/schemas/vector";
import { toPicture } from "../projection.js";
import type { Size } from "../size.js";
import type { Frustum } from "./frustum.js";
import type { Solid } from "./solid.js";

/** A rectangle of a picture, in pixels from its top left corner. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A rectangle around the solid's box, which may pass the picture's edges. A box that reaches behind the eye gets the picture. */
export function boundsOf(solid: Solid, frustum: Frustum, size: Size): Bounds {
  const centre = solid.from(frustum.eye);
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let corner = 0; corner < 8; corner++) {
    const offset = solid.toWorld([corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1]);
    const { x, y, depth } = toPicture(frustum, size, addScaled(centre, offset, 1));
    if (depth <= 0) return { left: 0, top: 0, right: size.width, bottom: size.height };
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}
