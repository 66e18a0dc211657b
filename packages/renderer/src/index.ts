export {
  DEFAULT_SIZE,
  type FrameCameraOptions,
  frameCamera,
  frameTrajectory,
  type InFrame,
  inFrame,
  type PicturePoint,
  project,
  type Size,
  type TablePointOptions,
  type TrajectoryGeometry,
  tablePoint,
  type ViewEvent,
  type Visibility,
  viewEvents,
  visibility,
} from "@hvcr/camera";
export { checkSize } from "./check-size.js";
export { cameraFor } from "./looks/camera-for.js";
export type { Lamp, Look, PatternName } from "./looks/look.js";
export { lookOf } from "./looks/look-of.js";
export { DEFAULT_LOOK, LOOK_NAMES, LOOKS, type LookName } from "./looks/looks.js";
export { type DecodedFrame, findMismatch, framesToMatch } from "./match/find-mismatch.js";
export { checkPasses, PASSES, type PassName } from "./passes/pass-names.js";
export { shadeOf } from "./raycast/color-ramp.js";
export { type RenderFrameOptions, renderFrame, renderFrames } from "./render.js";
export { buildScene } from "./scene/build-scene.js";
export type { SolidMesh } from "./scene/meshes.js";
export type { SceneGraph } from "./scene/scene-graph.js";
export type { RenderOptions } from "./shot.js";
export { createWebglRenderer } from "./webgl/create-webgl-renderer.js";
