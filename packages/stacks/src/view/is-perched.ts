import { solidOf } from "@hvcr/camera";
import type { Rollout } from "@hvcr/physics-sim";
import { add, along } from "@hvcr/physics-sim/vector";
import type { ObjectId, Vector3 } from "@hvcr/schemas";
import { range } from "d3-array";

/** What a ball lies on must reach this share of its radius beyond its centre, on every side. */
const SEAT = 0.3;

/** Metres below a ball at which that is looked for. */
const DEPTH = 0.04;

/** Whether a ball ends on a brink. Rolling resistance holds it there, and it looks stuck or afloat. */
export function isPerched({ trajectory, scene, lastFrame }: Rollout, ball: ObjectId): boolean {
  const { x, y, z, ballRadius } = solidOf(trajectory, ball, lastFrame);
  const height = z - ballRadius - DEPTH;
  const boxes = [...scene.scenery, ...scene.objects]
    .map(({ id }) => solidOf(trajectory, id, lastFrame))
    .filter(({ form }) => form === "cube");
  const isFilled = (point: Vector3): boolean =>
    boxes.some((box) => box.toLocal(box.from(point)).every((share) => Math.abs(share) <= 1));
  const seat = range(0, 360, 45).map((heading): Vector3 => [...add([x, y], along(heading, SEAT * ballRadius)), height]);
  return height > 0 && !seat.every(isFilled);
}
