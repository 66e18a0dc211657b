import { frameCamera, solidOf, type Viewpoint, viewpointOf } from "@hvcr/camera";
import type { Rollout } from "@hvcr/physics-sim";
import type { Camera, ObjectId, Random, Scenery, Vector3 } from "@hvcr/schemas";
import { extent, range } from "d3-array";
import { FOV, FRAME_STRIDE, PHYSICS } from "../laws.js";
import type { Layout } from "../layout/draw-layout.js";
import { flightFrames, readingFault } from "./reading-fault.js";

/** Metres of floor that the widest picture takes in: beyond the outermost blocks, and before and behind the platform. */
const FLOOR = { beyond: 2.4, front: 1.9, behind: 2.2 };

/** Metres: the highest that it must see above the platform's middle. */
const HEADROOM = 3;

/** Degrees. */
const ELEVATION = [30, 40] as const;

/** Degrees round and up from the widest camera's viewpoint, in the order in which they are tried. */
const STEPS = [
  [0, 0],
  [0, 4],
  [5, 2],
  [-5, 2],
  [10, 4],
  [-10, 4],
] as const;

/**
 * The widest camera that a layout may have, so that its blocks fill the picture. It looks from in front: low enough to
 * see heights, and high enough to see depth and what lies behind the platform.
 */
export function widestCamera({ blocks, platforms: [platform] }: Layout, random: Random): Camera {
  const viewpoint = { azimuth: 270 + random.between(-25, 25), elevation: random.between(...ELEVATION) };
  const [left, right] = extent(blocks, ({ position: [x] }) => x) as [number, number];
  const [, depth] = (platform as Scenery).size;
  const points: Vector3[] = [
    [left - FLOOR.beyond, 0, 0.3],
    [right + FLOOR.beyond, 0, 0.3],
    [left, -depth / 2 - FLOOR.front, 0.3],
    [right, -depth / 2 - FLOOR.front, 0.3],
    [0, depth / 2 + FLOOR.behind, 0.3],
    [0, 0, HEADROOM],
  ];
  return frameCamera(points, lens(viewpoint));
}

/**
 * From about the same side, the closest camera that shows the start, each ball's flight and where each block ends, and
 * through which all can be read. Coming closer changes what hides what, and a step aside mostly mends that.
 */
export function closestCamera(rollout: Rollout, widest: Camera): Camera | undefined {
  const { trajectory, scene, lastFrame } = rollout;
  // A ball may roll out of the picture once it has done its work, but no block may leave it.
  const frames = (id: ObjectId, shape: string): number[] =>
    shape === "sphere" ? [0, ...flightFrames(rollout, id)] : range(0, lastFrame + 1, FRAME_STRIDE);
  const solids = [
    ...scene.scenery.map(({ id }) => solidOf(trajectory, id)),
    ...scene.objects.flatMap(({ id, shape }) => frames(id, shape).map((frame) => solidOf(trajectory, id, frame))),
  ];
  const { azimuth, elevation } = viewpointOf(widest);
  for (const [round, up] of STEPS) {
    const viewpoint = { azimuth: azimuth + round, elevation: Math.min(elevation + up, ELEVATION[1]) };
    const camera = frameCamera([], { ...lens(viewpoint), solids });
    if (!readingFault(rollout, camera)) return camera;
  }
  return undefined;
}

function lens(viewpoint: Viewpoint): Parameters<typeof frameCamera>[1] {
  return { ...viewpoint, halfSize: PHYSICS.halfSize, fov: FOV, margin: 0.02 };
}
