import type { Camera, Trajectory, Vector3 } from "@hvcr/schemas";
import { addScaled, length, radians, scale, subtract } from "@hvcr/schemas/vector";
import { type FrameCameraOptions, frameCamera } from "./frame-camera.js";
import { VIEW_ASPECT } from "./geometry/frustum.js";
import { Solid } from "./geometry/solid.js";
import { solidOf, type TrajectoryGeometry } from "./solid-of.js";

/** By default the camera looks from +x, 40° above the floor. */
export type FrameTrajectoryOptions = Partial<Pick<FrameCameraOptions, "azimuth" | "elevation" | "fov">>;

/** The camera backs away until an ordinary object at the picture's centre has this share of its width, and no farther. */
const MIN_WIDTH = 0.04;
/** It comes no closer than this, even when nothing moves. */
const MAX_WIDTH = 0.1;

type Action = TrajectoryGeometry & Pick<Trajectory, "collisions"> & Partial<Pick<Trajectory, "sceneryContacts">>;

/**
 * A camera for a trajectory that has none. It shows every collision and contact with scenery, then as much of the
 * objects' starting places, the scenery and the paths as it can while objects stay large enough to recognise.
 */
export function frameTrajectory(
  trajectory: Action,
  { azimuth = 0, elevation = 40, fov }: FrameTrajectoryOptions = {},
): Camera {
  const { halfSize, poses, collisions, scenery = [], sceneryContacts = [] } = trajectory;
  const frame = (solids: Solid[]): Camera => frameCamera([], { halfSize, azimuth, elevation, fov, solids });
  const width = (camera: Camera): number =>
    halfSize / (length(subtract(camera.position, camera.target)) * Math.tan(radians(camera.fov) / 2) * VIEW_ASPECT);
  const present = trajectory.objects.filter(({ removed }) => !removed).map(({ id }) => id);
  const track = (at: number, ids: number[] = present): Solid[] =>
    at < poses.length ? ids.map((id) => spaceFor(trajectory, id, at)) : [];

  const contacts = [
    ...collisions.flatMap((collision) => track(collision.frame, collision.objects)),
    ...sceneryContacts.flatMap((contact) => track(contact.frame, [contact.object])),
  ];
  let shown = contacts.length > 0 ? contacts : [medoid(track(0)) ?? ordinarySpace(0, 0, halfSize)];
  for (const wanted of [
    track(0),
    scenery.map(({ id }) => solidOf(trajectory, id)),
    poses.flatMap((_, at) => track(at)),
  ]) {
    // Solids join in order of their distance from the action, so bisection finds how many fit.
    const centre = medoid(shown)?.from(ORIGIN) ?? ORIGIN;
    wanted.sort((a, b) => length(a.from(centre)) - length(b.from(centre)));
    let [fits, tooMany] = [0, wanted.length + 1];
    while (tooMany - fits > 1) {
      const count = (fits + tooMany) >> 1;
      if (width(frame(shown.concat(wanted.slice(0, count)))) >= MIN_WIDTH) fits = count;
      else tooMany = count;
    }
    shown = shown.concat(wanted.slice(0, fits));
  }

  const camera = frame(shown);
  const retreat = Math.max(1, width(camera) / MAX_WIDTH);
  return { ...camera, position: addScaled(camera.target, subtract(camera.position, camera.target), retreat) };
}

const ORIGIN: Vector3 = [0, 0, 0];

/** An ordinary object that starts on the floor counts by its track there, or one high bounce would lift the whole view. */
function spaceFor(trajectory: TrajectoryGeometry, id: number, frame: number): Solid {
  const { halfSize } = trajectory;
  const solid = solidOf(trajectory, id, frame);
  const isOrdinary = solid.size.every((side) => side === 2 * halfSize) && solidOf(trajectory, id).z < 2 * halfSize;
  return isOrdinary ? ordinarySpace(solid.x, solid.y, halfSize) : solid;
}

/** The cylinder that holds an upright object of any shape and yaw. */
function ordinarySpace(x: number, y: number, halfSize: number): Solid {
  const size = scale([Math.SQRT2, Math.SQRT2, 1], 2 * halfSize);
  return new Solid("cylinder", size, { position: [x, y, halfSize], orientation: [0, 0, 0, 1] });
}

/** The solid nearest to the mean of all. */
function medoid(solids: readonly Solid[]): Solid | undefined {
  const mean = solids.reduce((sum, solid) => addScaled(sum, solid.from(ORIGIN), 1 / solids.length), ORIGIN);
  return solids.toSorted((a, b) => length(a.from(mean)) - length(b.from(mean)))[0];
}
