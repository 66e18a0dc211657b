// Geometry costs a hundredth of a simulation, so it sifts the shots first.
import type { TrajectoryGeometry } from "@hvcr/camera";
import { add, along, distance } from "@hvcr/physics-sim/vector";
import type { Pose, Scene, Vector3 } from "@hvcr/schemas";
import { length, subtract } from "@hvcr/schemas/vector";
import { range } from "d3-array";
import { FPS, FRAME_STRIDE } from "../laws.js";
import type { Layout, PlacedBuild } from "../layout/draw-layout.js";
import { gapTo } from "../layout/gap-to.js";
import { sceneOf } from "../scene-of.js";
import { inFlight, type Shot } from "../throws/shots.js";
import type { Tactic } from "../throws/tactics.js";
import { Sight } from "../view/sight.js";
import type { Stage } from "./stage.js";

/** How many shots to draw, and how many of those with a clear way to look at, which costs far more. */
const DRAWS = 400;
const LOOKS = 16;

/** Metres by which a ball clears whatever it is not sent at. */
const CLEARANCE = 0.12;

/** Metres between the places where two balls start. */
const APART = 0.8;

/** Seconds before it reaches its aim at which a ball may first touch what it is sent at. */
const LAST_STRETCH = 0.2;

/** A shot that fits beside some others. */
export function drawShot(tactic: Tactic, others: readonly Shot[], stage: Stage): Shot | undefined {
  for (let draws = 0, looks = 0; draws < DRAWS && looks < LOOKS; draws++) {
    const shot = tactic(stage.random);
    if (!shot || !fits(shot, others, stage.layout)) continue;
    if (canBeSeen(shot, others, stage)) return shot;
    looks++;
  }
  return undefined;
}

/** Whether a shot has a clear way to its aim, and is in the way of no other. */
function fits(shot: Shot, others: readonly Shot[], layout: Layout): boolean {
  if (others.some(({ position }) => length(subtract(position, shot.position)) < APART)) return false;
  return isClear(shot, layout, others) && (!shot.runway || others.every((other) => isClear(other, layout, [shot])));
}

/** Whether a ball's start and course can be seen, and it hides nothing else at the start. */
function canBeSeen(shot: Shot, others: readonly Shot[], { layout, camera }: Stage): boolean {
  const scene = sceneOf(layout, [...others, shot]);
  const times = range(0, shot.aim.time - LAST_STRETCH / 2, FRAME_STRIDE / FPS).filter((time) => time > shot.startsAt);
  const view = pictureOf(scene, [shot.position, ...times.map((time) => inFlight(shot, time).point)]);
  const sight = new Sight(view, camera);
  const ball = scene.objects.length - 1;
  return (
    sight.sees(ball, 0) &&
    sight.follows(ball, range(1, view.poses.length)) &&
    // The blocks are above a ball that waits on the floor.
    scene.objects.every(({ id, shape }) => (shape === "cube" && shot.way === "thrown") || sight.sees(id, 0))
  );
}

/** Whether every block can be seen before any ball is added. */
export function isInView({ layout, camera }: Stage): boolean {
  const { physics, objects, scenery } = sceneOf(layout, []);
  const sight = new Sight({ halfSize: physics.halfSize, objects, scenery, poses: [objects] }, camera);
  return objects.every(({ id }) => sight.sees(id, 0));
}

/** The builds that balls are sent at or may fly on into, and those between them, where two that meet are turned. */
export function buildsInPlay(shots: readonly Shot[], { builds }: Layout): PlacedBuild[] {
  const ahead = shots.flatMap(({ aim }) => [0, 0.7, 1.4].map((metres) => add(aim.point, along(aim.heading, metres))));
  const isNear = ({ blocks }: PlacedBuild): boolean =>
    blocks.some(({ position }) => ahead.some((point) => distance(point, position) < 0.8));
  return builds.slice(builds.findIndex(isNear), builds.findLastIndex(isNear) + 1);
}

function isClear(shot: Shot, { blocks, platforms }: Layout, others: readonly Shot[]): boolean {
  const obstacles = [...blocks, ...platforms, ...others.flatMap(({ runway }) => runway ?? [])];
  const path = range(shot.startsAt, shot.aim.time - LAST_STRETCH, 1 / FPS).map((time) => inFlight(shot, time).point);
  const { runway } = shot;
  const under = path
    .map(([x, y]): Vector3 => [x, y, shot.radius])
    .filter((point) => runway && gapTo(runway, point) === 0);
  return [...path, ...under].every((point) => obstacles.every((box) => gapTo(box, point) > shot.radius + CLEARANCE));
}

/** The scene as it starts, with its last ball at each of some places. */
function pictureOf({ physics, objects, scenery }: Scene, places: readonly Vector3[]): TrajectoryGeometry {
  const poses = places.map((position) =>
    objects.map((object, at): Pose => (at === objects.length - 1 ? { ...object, position } : object)),
  );
  return { halfSize: physics.halfSize, objects, scenery, poses };
}
