import { smoothstep } from "../smoothstep.js";
import type { Body, Neighbour } from "./body.js";
import { boundingSphere } from "./bounding-sphere.js";
import { samples } from "./kernels.js";
import { Spot } from "./occluder.js";
import type { RenderContext } from "./render-context.js";

/** Something beside an object hides less of the ambient light than its bulk suggests, since it gives some back. */
const OCCLUSION_OF_OBJECTS = 0.6;
/** What rises less than this above a face of scenery, in half-sizes, shades it less. So walls that meet leave no stain. */
const FLUSH = 0.3;

const spot = new Spot();

/** Takes from each sample's `direct` and `diffuse` light what other bodies keep from it. */
export function shadeByOthers(body: Body, others: readonly Neighbour[], context: RenderContext, count: number): void {
  if (others.length === 0) return;
  const bounds = boundingSphere(count);
  for (const other of others) {
    if (other.body !== body && other.body.occluder.mayShade(body.solid, bounds)) shadeBy(other, body, context, count);
  }
}

function shadeBy(
  { body: { occluder }, influence }: Neighbour,
  body: Body,
  context: RenderContext,
  count: number,
): void {
  const { direct, diffuse } = samples;
  const { x, y, z } = samples.point;
  const { x: nx, y: ny, z: nz } = samples.normal;
  const { position, normal } = spot;
  const { solid, isScenery } = body;
  const { halfSize } = context;
  const offsetX = (solid.x - occluder.solid.x) / halfSize;
  const offsetY = (solid.y - occluder.solid.y) / halfSize;
  const offsetZ = (solid.z - occluder.solid.z) / halfSize;
  const occlusion = isScenery ? 1 : OCCLUSION_OF_OBJECTS;
  for (let i = 0; i < count; i++) {
    position.set((x[i] as number) + offsetX, (y[i] as number) + offsetY, (z[i] as number) + offsetZ);
    normal.set(nx[i] as number, ny[i] as number, nz[i] as number);
    let weight = influence;
    if (isScenery) {
      const face = position.x * normal.x + position.y * normal.y + position.z * normal.z;
      weight = smoothstep(0, FLUSH, occluder.solid.reach(normal.x, normal.y, normal.z) / halfSize - face);
      if (weight === 0) continue;
    }
    occluder.dimAmbient(spot);
    diffuse[i] = (diffuse[i] as number) * (1 - weight * occlusion * (1 - spot.ambient));
    if (direct[i] === 0) continue;
    occluder.dimKey(spot);
    direct[i] = (direct[i] as number) * (1 - weight * (1 - spot.key));
  }
}
