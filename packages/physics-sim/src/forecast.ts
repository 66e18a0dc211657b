// Where no closed form gives an object's course, the engine does: it runs the object alone among the scenery.
import type { ObjectRef, Pose, SceneObject, Scenery } from "@hvcr/schemas";
import { add, distance, scale, subtract } from "@hvcr/schemas/vector";
import { isObject, isSensor, type Thing } from "./engine.js";
import type { Rollout } from "./rollout.js";
import { reachOf } from "./room/solid-gap.js";
import { angleBetween, blend } from "./rotation.js";
import { runScene } from "./run-scene.js";
import { distance as planarDistance } from "./vector.js";

/** Metres. Looking ahead in strides no shorter than this bounds the work, and misses only the lightest graze. */
export const SHORTEST_STRIDE = 0.02;

/** An object run alone from one frame of a rollout on. */
interface Forecast {
  object: number;
  start: number;
  alone: Rollout;
}

/** For each rollout, the forecasts made so far. Every pair that an object is in asks for the same. */
const forecasts = new WeakMap<Rollout, Forecast[]>();

/** Metres, and metres a second. While an object keeps this close to an earlier forecast, that one still serves. */
const ON_TRACK = 0.002;

/** The smallest gap between an object and another thing from a frame on, if each went its own way. */
export function forecastApproach(
  rollout: Rollout,
  object: ObjectRef,
  other: ObjectRef,
  frame: number,
  gap: (a: Thing, b: Thing) => number,
): number {
  const piece = rollout.scenery(other);
  // A bounce falls between two frames, so the path alone would not show it.
  if (piece && rollout.isMoving(object, frame)) {
    const { start, alone } = forecast(rollout, object, frame);
    const { sceneryContacts } = alone.trajectory;
    if (sceneryContacts.some((contact) => contact.scenery === piece.id && start + contact.frame > frame)) return 0;
  }
  const mover = pathOf(rollout, object, frame);
  const one = piece && isSensor(piece) ? (time: number) => centreOf(mover(time), piece, rollout) : mover;
  const two = piece ? () => piece : pathOf(rollout, other, frame);

  let closest = Math.max(gap(one(0), two(0)), 0);
  /** Metres that the two may travel before they are measured again. A quarter of the gap finds its minimum well. */
  let slack = Math.max(closest / 4, SHORTEST_STRIDE);
  let [a, b] = [one(0), two(0)];
  for (let time = 0; closest > 0 && frame + time < rollout.scene.frameCount - 1; time++) {
    const [nextA, nextB] = [one(time + 1), two(time + 1)];
    const travel = travelled(a, nextA) + travelled(b, nextB);
    [a, b] = [nextA, nextB];
    while (closest > 0 && slack < travel) {
      const [here, there] = [one(time + slack / travel), two(time + slack / travel)];
      // The true gap is costly, and is needed only if it could be the smallest.
      const atLeast = planarDistance(here.position, there.position) - reachOf(here) - reachOf(there);
      const apart = atLeast > closest ? atLeast : Math.max(gap(here, there), 0);
      closest = Math.min(closest, apart);
      slack += Math.max(apart / 4, apart - closest, SHORTEST_STRIDE);
    }
    slack -= travel;
  }
  return closest;
}

/** An object at any time after a frame, counted in frames. One at rest stays there. */
function pathOf(rollout: Rollout, ref: ObjectRef, frame: number): (time: number) => SceneObject {
  const object = rollout.object(ref);
  if (!rollout.isMoving(ref, frame)) {
    const still = rollout.placed(ref, frame);
    return () => still;
  }
  const { start, alone } = forecast(rollout, ref, frame);
  const poseAt = (time: number): Pose => alone.pose(object.id, frame - start + time);
  return (time) => {
    const [from, to] = [poseAt(Math.floor(time)), poseAt(Math.ceil(time))];
    if (from === to) return { ...object, position: from.position, orientation: from.orientation };
    const position = add(from.position, scale(subtract(to.position, from.position), time % 1));
    return { ...object, position, orientation: blend(from.orientation, to.orientation, time % 1) };
  };
}

function forecast(rollout: Rollout, ref: ObjectRef, frame: number): Forecast {
  const made = forecasts.get(rollout) ?? [];
  const { scene, trajectory } = rollout;
  const object: SceneObject = { ...rollout.object(ref), spin: [0, 0, 0], startsAt: 0, ...rollout.pose(ref, frame) };
  const serves = ({ object: id, start, alone }: Forecast): boolean => {
    if (id !== object.id || start > frame) return false;
    const { position, velocity, spin = [0, 0, 0] } = alone.pose(id, frame - start);
    const turning = distance(spin, object.spin) * reachOf(object);
    return Math.max(distance(position, object.position), distance(velocity, object.velocity), turning) < ON_TRACK;
  };
  const known = made.find(serves);
  if (known) return known;
  const alone = runScene({
    ...scene,
    frameCount: scene.frameCount - frame,
    objects: [object],
    scenery: trajectory.scenery,
  });
  const fresh = { object: object.id, start: frame, alone };
  forecasts.set(rollout, [fresh, ...made]);
  return fresh;
}

/** What a gate or a region senses: an object's centre, and on the table at any height. */
export function centreOf(object: SceneObject, sensor: Scenery, { scene }: Rollout): SceneObject {
  const [x, y, z] = object.position;
  return {
    ...object,
    shape: "sphere",
    size: [0, 0, 0],
    position: [x, y, scene.world === "table" ? sensor.position[2] : z],
  };
}

/** The most that any part of an outline moves between two placings. A sphere's does not turn. */
function travelled(from: Thing, to: Thing): number {
  const isRound = isObject(from) && from.shape === "sphere";
  const turning = isRound ? 0 : angleBetween(from.orientation, to.orientation) * reachOf(from);
  return distance(to.position, from.position) + turning;
}
