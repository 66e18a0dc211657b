export {
  addScaled,
  cross,
  degrees,
  direction,
  dot,
  length,
  normalize,
  radians,
  scale,
  subtract,
} from "@hvcr/schemas/vector";
export { toPicture } from "../projection.js";
export { type Bounds, boundsOf } from "./bounds.js";
export { entry } from "./entry.js";
export { type Frustum, frustumOf, type PixelRays, pixelRays } from "./frustum.js";
export { LocalRays } from "./local-rays.js";
export { type Form, Solid } from "./solid.js";
