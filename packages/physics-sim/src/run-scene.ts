import {
  FORMAT_VERSION,
  type ObjectId,
  type PhysicalIntervention,
  type Pose,
  type Quaternion,
  rounded,
  type Scene,
  type SceneObject,
  type Trajectory,
  type Vector3,
} from "@hvcr/schemas";
import { length, spatial } from "@hvcr/schemas/vector";
import {
  type Body,
  type Engine,
  isObject,
  isSensor,
  isSolid,
  type Setup,
  STEPS_PER_SECOND,
  type Thing,
} from "./engine.js";
import { applyAfterContact, applyInFrame, applyRemovals, frameOf, passThroughsOf } from "./interventions.js";
import { LateStarts } from "./late-starts.js";
import { PERTURBATIONS_PER_SECOND, type Perturbation } from "./perturbation.js";
import { Table } from "./planar/table.js";
import { Rollout } from "./rollout.js";
import { Room } from "./room/room.js";
import { Sensor } from "./sensors.js";

export interface RolloutOptions {
  interventions?: readonly PhysicalIntervention[];
  /** Names by which interventions, filters and messages refer to objects and scenery. */
  names?: Readonly<Record<string, ObjectId>>;
  /** Asked after each frame. True ends the rollout there, for callers who need only a verdict. */
  until?: (rollout: Rollout) => boolean;
  /**
   * In the room, asked of each moving object after each frame. True freezes it where it is, to touch nothing from then
   * on. It spares a caller who needs only a verdict the cost of things that can no longer change it.
   */
  retire?: (object: SceneObject, rollout: Rollout) => boolean;
  /**
   * In the room, takes steps twice as long, in about half the time. Outcomes that are not close calls stay the same,
   * so it suits replays that add noise anyway.
   */
  draft?: boolean;
  /** Changes velocities as the rollout runs, for noisy simulation. */
  perturb?: Perturbation;
}

/** Steps between two looks at the gates and regions, and between two perturbations. */
const TICK = STEPS_PER_SECOND / PERTURBATIONS_PER_SECOND;

/** Runs a scene, by default in its world's engine, for which Bullet must be loaded. */
export function runScene(
  scene: Scene,
  { interventions = [], names, until, retire, draft, perturb }: RolloutOptions = {},
  WorldEngine: new (setup: Setup) => Engine = scene.world === "room" ? Room : Table,
): Rollout {
  const rollout = new Rollout(scene, emptyTrajectory(scene), names);
  const { trajectory } = rollout;
  applyRemovals(interventions, rollout);
  let frame = 0;

  const record = (a: Thing, b: Thing): void => {
    if (!isObject(a)) trajectory.sceneryContacts.push({ object: b.id, scenery: a.id, frame });
    else if (!isObject(b)) trajectory.sceneryContacts.push({ object: a.id, scenery: b.id, frame });
    else trajectory.collisions.push({ objects: [Math.min(a.id, b.id), Math.max(a.id, b.id)], frame });
    applyAfterContact(interventions, rollout, engine.bodies);
  };
  const engine = new WorldEngine({
    physics: scene.physics,
    objects: scene.objects.filter((_, index) => !trajectory.objects[index]?.removed),
    solids: trajectory.scenery.filter(isSolid),
    passThroughs: passThroughsOf(interventions, rollout),
    stride: draft ? 2 : 1,
    onCollision: record,
  });

  try {
    const { bodies } = engine;
    const posers = scene.objects.map((object) => bodies.find((body) => body.object === object) ?? removedBody(object));
    const sensors = trajectory.scenery
      .filter(isSensor)
      .flatMap((piece) => bodies.map((body) => new Sensor(body, piece, scene.world === "room" ? 3 : 2)));
    const ticks = perturb !== undefined || sensors.length > 0;
    const changeFrames = interventions.map(frameOf);
    const lateStarts = new LateStarts(bodies, interventions, rollout);
    for (let step = 0; frame < scene.frameCount; frame++) {
      const frameStep = Math.round((frame * STEPS_PER_SECOND) / scene.fps);
      while (step < frameStep) {
        if (perturb && step % TICK === 0) perturbAll(perturb, bodies, step / STEPS_PER_SECOND, rollout);
        const end = Math.min(frameStep, lateStarts.nextStep, ticks ? step + TICK - (step % TICK) : frameStep);
        engine.advance(end - step);
        step = end;
        lateStarts.startAt(step);
        for (const sensor of sensors) if (sensor.hasEntered()) record(sensor.body.object, sensor.piece);
      }
      if (changeFrames.includes(frame)) applyInFrame(interventions, rollout, bodies, frame);
      trajectory.poses.push(posers.map((body) => body.pose()));
      if (until?.(rollout)) break;
      for (const body of retire ? bodies : [])
        if (rollout.isMoving(body.object.id, frame) && retire?.(body.object, rollout)) body.retire?.();
    }
  } finally {
    engine.destroy();
  }
  return rollout;
}

export function emptyTrajectory({ fps, physics, objects, scenery }: Scene): Trajectory {
  return {
    formatVersion: FORMAT_VERSION,
    fps,
    halfSize: physics.halfSize,
    objects: objects.map(({ mass, position, velocity, orientation, spin, startsAt, ...seen }) => seen),
    poses: [],
    collisions: [],
    scenery,
    sceneryContacts: [],
  };
}

/** A removed object keeps its place in the poses, at rest where it would have started. */
function removedBody({ position, orientation }: SceneObject): Pick<Body, "pose"> {
  const pose: Pose = {
    position: position.map(rounded) as Vector3,
    orientation: orientation.map(rounded) as Quaternion,
    velocity: [0, 0, 0],
  };
  return { pose: () => pose };
}

function perturbAll(perturb: Perturbation, bodies: readonly Body[], seconds: number, rollout: Rollout): void {
  for (const body of bodies) {
    const { velocity, spin } = body.motion();
    const changed = length(velocity) > 0 && perturb(velocity, { object: body.object.id, seconds, rollout });
    if (changed) body.launch(spatial(changed), spin);
  }
}
