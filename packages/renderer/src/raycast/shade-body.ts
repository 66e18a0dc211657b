import type { Body, Neighbour } from "./body.js";
import { boundingSphere } from "./bounding-sphere.js";
import { FORM_CODES, kernels, samples } from "./kernels.js";
import type { Layer } from "./layer.js";
import type { RenderContext } from "./render-context.js";
import { shadeMetal } from "./shade-metal.js";

/** A sample whose surface turns faster than this is on an edge. */
const ON_EDGE = 0.01;
/** How far below the floor a point still shows, in half-sizes. Simulators let resting bodies sink a little. */
const SINKING = 0.1;

/** What may keep light from a body. */
export interface Others {
  objects: readonly Neighbour[];
  scenery: readonly Neighbour[];
}

/** ColorRamp the `count` samples that a body's outline has listed. The layer lasts until the next batch. */
export function shadeBody(body: Body, context: RenderContext, count: number, others: Others): Layer {
  const { pixel, coverage, color, depth } = samples;
  const layer: Layer = { count, pixel, coverage, color, depth, bounds: undefined };
  if (count === 0) return layer;
  body.uniforms.use();
  findLight(body, context, count, others);
  kernels.findDepths(count, body.depth, context.halfSize, -body.solid.z / context.halfSize - SINKING);
  if (body.isScenery) layer.bounds = boundingSphere(count);

  // One ray a pixel is enough, except for the thin lines of icons and the edges of metal.
  const isIcon = !body.isLit && body.pattern !== undefined;
  const hasMetalEdges = body.reflections !== undefined && body.solid.form !== "sphere";
  const extra = isIcon || hasMetalEdges ? kernels.aimAtEdges(count, isIcon ? -Infinity : ON_EDGE) : 0;
  if (extra > 0) {
    findLight(body, context, extra, others);
    kernels.averageEdges(count, extra);
  }
  body.colors.lookUp(count);
  return layer;
}

/** Casts each sample's ray, and sets its `light`. */
function findLight(body: Body, context: RenderContext, count: number, others: Others): void {
  const { solid } = body;
  kernels.castRays(count, FORM_CODES[solid.form], body.depth, body.bevel.crown);
  if (body.isLit) {
    const { key, fill, sky, ground } = context.lighting;
    kernels.shadeMatte(count, solid.z / context.halfSize, key, fill, sky, ground);
    shadeByOthers(body, others.scenery, count);
    if (body.reflections) shadeMetal(body, body.reflections, context, count);
    else {
      shadeByOthers(body, others.objects, count);
      kernels.sumLight(count);
    }
  } else samples.light.fill(1, 0, count);
  applyPattern(body, count);
}

/** Takes from each sample's light what other bodies keep from it. */
function shadeByOthers(body: Body, others: readonly Neighbour[], count: number): void {
  if (others.length === 0) return;
  const bounds = boundingSphere(count);
  for (const { body: other, influence } of others) {
    if (other !== body && other.occluder.mayShade(body.solid, bounds))
      other.occluder.shade(body.solid, count, influence, body.isScenery);
  }
}

function applyPattern({ solid: { halfA, halfB, halfC }, pattern }: Body, count: number): void {
  if (!pattern) return;
  const { light, local } = samples;
  for (let i = 0; i < count; i++) {
    const tone = pattern.at(
      (local.x[i] as number) * halfA,
      (local.y[i] as number) * halfB,
      (local.z[i] as number) * halfC,
    );
    light[i] = (light[i] as number) * tone;
  }
}
