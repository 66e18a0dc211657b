export type { Box, Boxes, PassIndex } from "../passes/pass-index.js";
export { encodePng } from "../passes/png.js";
export { type RenderPassesOptions, renderPasses } from "../passes/render-passes.js";
export { checkRenderer, type DrawOptions, drawFrames, type RendererName } from "./draw-frames.js";
