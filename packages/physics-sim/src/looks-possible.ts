// Where the simulation and the picture part company: a screen looks solid and is not, and the table knows only outlines.
import type { SceneObject, Vector3 } from "@hvcr/schemas";
import { add, distance, scale, subtract } from "@hvcr/schemas/vector";
import type { Thing } from "./engine.js";
import { defineFilter, type Filter } from "./filter.js";
import { gapOnTable } from "./planar/gap.js";
import type { Rollout } from "./rollout.js";
import { areWithin, solidGap } from "./room/solid-gap.js";

/** The most air that may show between two things as they collide, in widths of an ordinary object. */
const MOST_AIR = 0.15;

/** Nothing passes through what looks solid, or bounces off what it plainly does not touch. */
export const looksPossible: Filter = defineFilter(
  "nothing looks impossible",
  (rollout) => throughScreen(rollout) ?? bounceInAir(rollout),
);

function throughScreen(rollout: Rollout): string | undefined {
  const { scenery, objects } = rollout.trajectory;
  for (const screen of scenery.filter(({ kind }) => kind === "screen")) {
    for (const { id } of objects.filter(({ removed }) => !removed)) {
      const frame = rollout.findFrame((at) => sweep(rollout, id, at).some((solid) => areWithin(0, solid, screen)));
      if (frame !== undefined)
        return `${rollout.name(id)} runs into ${rollout.name(screen.id)} in frame ${frame}, which looks solid and stops nothing; move the screen off its path, or make it a wall`;
    }
  }
  return undefined;
}

/** An object on its way from one frame to the next, in steps too short to skip the thinnest screen. */
function sweep(rollout: Rollout, id: number, frame: number): SceneObject[] {
  const solid = rollout.placed(id, frame);
  const next: Vector3 = rollout.pose(id, frame + 1).position;
  const length = Math.max(1, Math.ceil(distance(solid.position, next) / Math.min(...solid.size)));
  const stride = scale(subtract(next, solid.position), 1 / length);
  return Array.from({ length }, (_, step) => ({ ...solid, position: add(solid.position, scale(stride, step)) }));
}

/** On the table a sphere collides at its equator, even with something that is far lower than that. */
function bounceInAir(rollout: Rollout): string | undefined {
  if (rollout.scene.world !== "table") return undefined;
  const { collisions, sceneryContacts } = rollout.trajectory;
  const withWalls = sceneryContacts
    .filter(({ scenery }) => rollout.scenery(scenery)?.kind === "wall")
    .map(({ object, scenery, frame }) => ({ objects: [object, scenery] as const, frame }));
  for (const { objects, frame } of [...collisions, ...withWalls]) {
    const [a, b] = objects.map((id) => rollout.scenery(id) ?? rollout.placed(id, frame)) as [Thing, Thing];
    const [low, high] = a.size[2] < b.size[2] ? [a, b] : [b, a];
    const isAbove = "shape" in high && high.shape === "sphere" && low.size[2] < high.size[2];
    const air = isAbove ? solidGap(a, b) - Math.max(gapOnTable(a, b), 0) : 0;
    if (air > MOST_AIR * rollout.width)
      return `${rollout.name(high.id)} and ${rollout.name(low.id)} collide with ${air.toFixed(2)} m of air between them; make the sphere smaller, or the other taller`;
  }
  return undefined;
}
