import { addScaled, dot, LocalRays, type Solid, scale } from "@hvcr/camera/geometry";
import type { Bevel } from "../scene/bevel.js";
import type { RenderContext } from "./render-context.js";
import { rayUniforms, Uniforms } from "./uniforms.js";

/** What the kernels need to shade a solid in its present pose. */
export function bodyUniforms(
  solid: Solid,
  bevel: Bevel,
  { frustum, rays, lighting, halfSize }: RenderContext,
): Uniforms {
  const { eye, first, across, down } = new LocalRays(solid, rays);
  const fromEye = solid.from(frustum.eye);
  // The rays start at the depth of the centre. From the distant eye, 32-bit numbers would leave a sphere grainy.
  const origin = addScaled(eye, first, dot(fromEye, frustum.forward));
  return new Uniforms({
    ...rayUniforms({ eye: origin, first, across, down }),
    FORWARD: frustum.forward,
    CENTRE: [solid.x, solid.y, solid.z],
    FROM_EYE: fromEye,
    AXIS_A: [solid.ax, solid.ay, solid.az],
    AXIS_B: [solid.bx, solid.by, solid.bz],
    AXIS_C: [solid.cx, solid.cy, solid.cz],
    HALF: scale(solid.size, 0.5 / halfSize),
    BEVEL: [bevel.a, bevel.b, bevel.c],
    TO_KEY: lighting.toKey,
    TO_FILL: lighting.toFill,
  });
}
