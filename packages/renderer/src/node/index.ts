export type { Box, Boxes, PassIndex } from "../passes/pass-index.js";
export { type RenderPassesOptions, renderPasses } from "../passes/render-passes.js";
export { checkRenderer, type DrawOptions, drawFrames, type RendererName } from "./draw-frames.js";
export { encodePng } from "./encode-png.js";
