import type { CastMember, ObjectId, Scenery, Trajectory, TrajectoryObject } from "@hvcr/schemas";
import { scale } from "@hvcr/schemas/vector";
import { Solid } from "./geometry/solid.js";

/** The part of a trajectory that decides what is seen. An object without a size is an ordinary one. */
export interface TrajectoryGeometry extends Pick<Trajectory, "halfSize" | "poses"> {
  objects: readonly (CastMember & Partial<TrajectoryObject>)[];
  scenery?: readonly Scenery[];
}

/** A mark's thickness in half-sizes: too thin to see, and enough for a depth buffer to tell from what it lies on. */
const MARK_THICKNESS = 0.01;

/** Whether a piece of scenery shows as a mark, which hides nothing. */
export function isMark({ kind }: Pick<Scenery, "kind">): boolean {
  return kind === "gate" || kind === "region";
}

/** The space that an object fills in a frame, or that a piece of scenery is seen to fill. */
export function solidOf(trajectory: TrajectoryGeometry, id: ObjectId, frame: number = 0): Solid {
  const piece = trajectory.scenery?.find((candidate) => candidate.id === id);
  if (piece) return isMark(piece) ? markOf(piece, trajectory) : boxOf(piece);
  const index = trajectory.objects.findIndex((object) => object.id === id);
  const object = trajectory.objects[index];
  const pose = trajectory.poses[frame]?.[index];
  if (!object || !pose) throw new RangeError(`the trajectory has no pose for object ${id} in frame ${frame}`);
  return new Solid(object.shape, object.size ?? scale([2, 2, 2], trajectory.halfSize), pose);
}

export function isRemoved({ objects }: TrajectoryGeometry, id: ObjectId): boolean {
  return objects.some((object) => object.id === id && object.removed);
}

function boxOf(piece: Scenery): Solid {
  return new Solid(piece.kind === "ramp" ? "wedge" : "cube", piece.size, piece);
}

/** A sensor's footprint, on the highest wall that is under its centre, or else on the floor. */
function markOf(sensor: Scenery, { scenery = [], halfSize }: TrajectoryGeometry): Solid {
  const box = boxOf(sensor);
  const shelves = scenery
    .filter(({ kind }) => kind === "wall")
    .map(boxOf)
    .filter((wall) => {
      const [a, b] = wall.toLocal(wall.from(sensor.position));
      return Math.abs(a) <= 1 && Math.abs(b) <= 1 && wall.support([0, 0, 1]) <= box.z;
    });
  const base = Math.max(0, ...shelves.map((wall) => wall.support([0, 0, 1])));
  const yaw = Math.abs(box.az) < Math.SQRT1_2 ? Math.atan2(box.ay, box.ax) : Math.atan2(box.by, box.bx);
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  // Where marks overlap, a gate lies on top of a region.
  const thickness = MARK_THICKNESS * halfSize * (sensor.kind === "gate" ? 2 : 1);
  return new Solid("cube", [2 * box.reach(cos, sin, 0), 2 * box.reach(-sin, cos, 0), thickness], {
    position: [box.x, box.y, base + thickness / 2],
    orientation: [0, 0, Math.sin(yaw / 2), Math.cos(yaw / 2)],
  });
}
