import { Solid } from "@hvcr/camera/geometry";
import type { Rollout, Simulator } from "@hvcr/physics-sim";
import { distance } from "@hvcr/physics-sim/vector";
import type { Random, Scene, SceneObject, Vector3 } from "@hvcr/schemas";
import { addScaled } from "@hvcr/schemas/vector";
import { PHYSICS } from "@hvcr/stacks/laws";
import { cross, range, sort, sum } from "d3-array";
import { randomNormal } from "d3-random";
import { ballOf, runwayOf } from "./balls/flight.js";
import type { Still } from "./balls/track-balls.js";
import { settled } from "./blocks/adjust-boxes.js";
import { SHADES } from "./blocks/surfaces.js";
import { enlarged } from "./box.js";
import type { Reading } from "./read-stack.js";
import { FPS, sceneOf } from "./scene-of.js";
import { type Shades, toneAt } from "./tones.js";
import { View } from "./view.js";

/** A scene that the measurements allow, and its camera. */
export interface Fit {
  scene: Scene;
  view: View;
  /** How unlike the frames its simulation is. */
  misfit: number;
}

/** How many fits are kept. It is odd, so that a yes/no question has a majority. */
const KEPT = 5;
/** How many new fits each round of the search tries, and the share of their noise that is new. */
const ROUNDS = [
  { count: 12, fresh: 1 },
  { count: 9, fresh: 0.7 },
  { count: 9, fresh: 0.5 },
  { count: 9, fresh: 0.3 },
];
/** Pixels beyond which a ball's miss counts less and less. */
const MISS = 3;
/** Levels from a block's shades at which a pixel does not show it. */
const UNLIKE = 14;
/** The points of a block that are looked for, as shares of its size, and what it costs if none is found. */
const BLOCK = { points: cross([-0.35, 0.35], [-0.35, 0.35], [-0.35, 0.35]) as Vector3[], cost: 4 };

/**
 * The scenes, among those that the measurements allow, in which the simulator retraces the video best. Collisions make
 * the misfit too rough for least squares, so this is a random search: a fit is the noise added to the measurements, and
 * each round varies the noise of the best so far.
 * @param seconds How long the scenes are to run.
 */
export function retrace(reading: Reading, seconds: number, simulator: Simulator, random: Random): Fit[] {
  const normal = randomNormal.source(() => random.between(0, 1))(0, 1);
  const frameCount = Math.round((reading.stills.at(-1) as Still).time * FPS) + 1;

  function tried(draw: (at: number) => number): Fit & { noise: number[] } {
    const noise: number[] = [];
    const fit = sceneUnder(reading, seconds, () => noise[noise.push(draw(noise.length)) - 1] as number);
    const rollout = simulator({ ...fit.scene, frameCount }, { draft: true });
    return { ...fit, noise, misfit: misfitOf(rollout, fit.view, reading) };
  }

  let best = [tried(() => 0)];
  for (const { count, fresh } of ROUNDS) {
    const varied = range(count).map((at) => {
      const { noise } = best[at % Math.ceil(best.length / 2)] as (typeof best)[number];
      return tried((place) => Math.sqrt(1 - fresh ** 2) * (noise[place] as number) + fresh * normal());
    });
    best = sort([...best, ...varied], ({ misfit }) => misfit).slice(0, KEPT);
  }
  return best;
}

function sceneUnder({ layout, flights: fit }: Reading, seconds: number, noise: () => number): Omit<Fit, "misfit"> {
  const { flights, gravity } = fit.read(fit.refit(fit.residuals.map(noise)));
  const { size, elevation, height } = layout.view;
  const metres = PHYSICS.gravity / gravity;
  const boxes = settled(layout, layout.refit(noise)).map((box, at) => {
    const rolled = flights.find(({ runway }) => runway === layout.boxes[at]);
    return enlarged((rolled && runwayOf(rolled, layout.view)) ?? box, metres);
  });
  const balls = flights.map((flight) => ballOf(flight, gravity, layout.view));
  return { scene: sceneOf(boxes, balls, seconds), view: new View(size, elevation, height * metres) };
}

function misfitOf(rollout: Rollout, view: View, { stills, tracks }: Reading): number {
  return sum(rollout.scene.objects, (object) => {
    if (object.shape === "cube") return sum(stills, (still) => BLOCK.cost * shareMissing(object, rollout, still, view));
    return sum(tracks.find(({ color }) => color === object.color)?.sightings ?? [], ({ time, pixel }) => {
      const miss = distance(view.toPixel(placeAt(rollout, object, time).position), pixel);
      return Math.log1p((miss / MISS) ** 2);
    });
  });
}

/** The share of a block's points at which a frame does not show its colour. Hidden points count, as they do in every fit. */
function shareMissing(block: SceneObject, rollout: Rollout, { time, picture }: Still, view: View): number {
  const { x, y, z, ax, ay, az, bx, by, bz, cx, cy, cz } = new Solid("cube", block.size, placeAt(rollout, block, time));
  const [length, depth, height] = block.size;
  const missing = BLOCK.points.filter(([along, across, up]) => {
    const [a, b, c] = [along * length, across * depth, up * height];
    const pixel = view.toPixel([
      x + a * ax + b * bx + c * cx,
      y + a * ay + b * by + c * cy,
      z + a * az + b * bz + c * cz,
    ]);
    return (SHADES.get(block.color) as Shades).distance(toneAt(picture, ...pixel)) > UNLIKE;
  });
  return missing.length / BLOCK.points.length;
}

function placeAt(rollout: Rollout, { id }: SceneObject, time: number): Pick<SceneObject, "position" | "orientation"> {
  const frame = Math.round(time * FPS);
  const { position, velocity, orientation } = rollout.pose(id, frame);
  return { orientation, position: addScaled(position, velocity, time - frame / FPS) };
}
