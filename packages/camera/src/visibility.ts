import type { Camera, ObjectId, Vector3 } from "@hvcr/schemas";
import { addScaled, dot, length, scale } from "@hvcr/schemas/vector";
import { boundsOf } from "./geometry/bounds.js";
import { type Frustum, frustumOf, pixelRays } from "./geometry/frustum.js";
import { LocalRays } from "./geometry/local-rays.js";
import type { Solid } from "./geometry/solid.js";
import { framing, type InFrame } from "./in-frame.js";
import { DEFAULT_SIZE } from "./size.js";
import { isMark, isRemoved, solidOf, type TrajectoryGeometry } from "./solid-of.js";

export interface Visibility {
  inFrame: InFrame;
  /** The share of its outline that objects, walls, ramps and screens cover, from 0 to 1. 0 outside the frame. */
  hidden: number;
  /** The share of its outline that is in the frame and not hidden. */
  shown: number;
  /** Its width as a share of the frame's. 0 behind the camera. */
  width: number;
  /** The greater of its width and its height, as a share of the frame's width. It suits a thin thing, such as a domino. */
  extent: number;
}

/** Rays of a Fibonacci lattice, which unlike a square grid cannot miss a thin diagonal. Shares are good to about 0.03. */
const RAYS = 377;
const STRIDE = 233;

/** How well an object or a piece of scenery shows in one frame of the camera's 16:9 view. A removed object does not. */
export function visibility(trajectory: TrajectoryGeometry, camera: Camera, id: ObjectId, frame: number): Visibility {
  if (isRemoved(trajectory, id)) return { inFrame: "none", hidden: 0, shown: 0, width: 0, extent: 0 };
  const frustum = frustumOf(camera);
  const solid = solidOf(trajectory, id, frame);
  const inFrame = framing(solid, frustum);
  const width = span(solid, frustum, frustum.right);
  const extent = Math.max(width, span(solid, frustum, frustum.up));
  if (inFrame === "none") return { inFrame, hidden: 0, shown: 0, width, extent };

  const blockers = [
    ...trajectory.objects.filter(({ removed }) => !removed),
    ...(trajectory.scenery ?? []).filter((piece) => !isMark(piece)),
  ]
    .filter((other) => other.id !== id)
    .map((other) => solidOf(trajectory, other.id, frame))
    .filter((other) => mayOverlap(solid, other, frustum));
  if (inFrame === "whole" && blockers.length === 0) return { inFrame, hidden: 0, shown: 1, width, extent };
  return { inFrame, ...sampleOutline(solid, blockers, frustum), width, extent };
}

/** The solid's length along one of the picture's axes, as a share of the frame's width. */
function span(solid: Solid, frustum: Frustum, axis: Vector3): number {
  const offset = solid.from(frustum.eye);
  const depth = dot(offset, frustum.forward);
  if (depth <= 0) return 0;
  const across = addScaled(axis, frustum.forward, -dot(offset, axis) / depth);
  return (solid.reach(...across) + solid.reach(...scale(across, -1))) / (2 * depth * frustum.halfWidth);
}

function sampleOutline(
  solid: Solid,
  blockers: readonly Solid[],
  frustum: Frustum,
): Pick<Visibility, "hidden" | "shown"> {
  const rays = pixelRays(frustum, DEFAULT_SIZE);
  const own = new LocalRays(solid, rays);
  const others = blockers.map((blocker) => new LocalRays(blocker, rays));
  const { left, top, right, bottom } = boundsOf(solid, frustum, DEFAULT_SIZE);
  let [hits, hidden, shown] = [0, 0, 0];
  for (let ray = 0; ray < RAYS; ray++) {
    const x = left + ((right - left) * (((ray * STRIDE) % RAYS) + 0.5)) / RAYS;
    const y = top + ((bottom - top) * (ray + 0.5)) / RAYS;
    const depth = own.depth(x - 0.5, y - 0.5);
    if (depth === Infinity) continue;
    hits++;
    if (others.some((other) => other.depth(x - 0.5, y - 0.5) < depth)) hidden++;
    else if (x >= 0 && y >= 0 && x < DEFAULT_SIZE.width && y < DEFAULT_SIZE.height) shown++;
  }
  return { hidden: hidden / (hits || 1), shown: shown / (hits || 1) };
}

/** Whether the balls around two solids overlap as the camera sees them. */
function mayOverlap(a: Solid, b: Solid, frustum: Frustum): boolean {
  const toA = a.from(frustum.eye);
  const toB = b.from(frustum.eye);
  const spread = (solid: Solid, offset: Vector3): number => {
    const sine = solid.ballRadius / length(offset);
    return sine < 1 ? Math.asin(sine) : Math.PI;
  };
  const between = Math.acos(Math.min(1, dot(toA, toB) / (length(toA) * length(toB))));
  return between < spread(a, toA) + spread(b, toB);
}
