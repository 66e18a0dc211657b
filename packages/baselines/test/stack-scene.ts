import { solverQuery } from "@hvcr/baselines/solver";
import { simulate } from "@hvcr/physics-sim";
import { renderFrame } from "@hvcr/renderer";
import { FORMAT_VERSION } from "@hvcr/schemas";
import { DENSITY, FOV, PHYSICS } from "@hvcr/stacks";
import jpeg from "jpeg-js";

const turned = (degrees) => [0, 0, Math.sin((degrees * Math.PI) / 360), Math.cos((degrees * Math.PI) / 360)];
const STILL = { velocity: [0, 0, 0], spin: [0, 0, 0] };

function block(color, size, [x, y, base], yaw) {
  const [position, mass] = [[x, y, base + size[2] / 2], DENSITY.rubber * size[0] * size[1] * size[2]];
  const look = { name: `the ${color} block`, color, material: "rubber", shape: "cube" };
  return { ...look, size, mass, position, orientation: turned(yaw), ...STILL };
}

function ball(color, radius, position, start) {
  const [size, mass] = [Array(3).fill(2 * radius), (DENSITY.metal * 4 * Math.PI * radius ** 3) / 3];
  const look = { name: `the ${color} ball`, color, material: "metal", shape: "sphere" };
  return { ...look, size, mass, position, orientation: turned(0), ...STILL, ...start };
}

/**
 * A thrown ball takes the top off a tower, a rolled one takes the block off a lintel, and a dropped one hits nothing.
 * The camera looks along +y from above the origin, so the solver's frame is the scene's own.
 */
export const SCENE = {
  ...{ formatVersion: FORMAT_VERSION, world: "room", fps: 25, frameCount: 61, physics: PHYSICS },
  objects: [
    block("white", [0.46, 0.44, 0.5], [-1, 10, 0.7], 25),
    block("red", [0.52, 0.5, 0.42], [-1.02, 10, 1.2], 40),
    block("gray", [0.32, 0.4, 0.6], [0.35, 10.38, 0.7], -28),
    block("brown", [0.32, 0.4, 0.6], [1.06, 10, 0.7], -28),
    block("yellow", [1.3, 0.5, 0.18], [0.7, 10.19, 1.3], -28),
    block("black", [0.42, 0.42, 0.44], [1.06, 10, 1.48], 15),
    ball("red", 0.22, [-2.6, 11.9, 0.22], { velocity: [2.9, -3.45, 5.15], startsAt: 0.2 }),
    ball("blue", 0.26, [3.05, 11.17, 2.06], { velocity: [-4.3, -2.5, 0], spin: [9.615, -16.54, 0], startsAt: 0.4 }),
    ball("green", 0.24, [-2.4, 8.6, 2.2], {}),
  ].map((object, id) => ({ id, ...object })),
  scenery: [
    { id: 20, kind: "wall", size: [3.2, 1.3, 0.7], position: [0, 10.1, 0.35], orientation: turned(4) },
    { id: 21, kind: "wall", size: [1.4, 0.4, 1.8], position: [2.63, 10.926, 0.9], orientation: turned(30.17) },
  ],
};

const size = { width: 768, height: 432 };

export async function framesOfStack(frames: number[]) {
  const trajectory = { ...(await simulate(SCENE)), camera: { position: [0, 0, 7.2], target: [0, 12, 0], fov: FOV } };
  return frames.map((frame) => ({
    time: frame / 25,
    jpeg: jpeg.encode({ ...size, data: renderFrame(trajectory, frame, { size }) }, 90).data,
  }));
}

const event = (kind, object) => ({ variable: "telling", happens: true, condition: { kind, object } });
export const BLOCKS = SCENE.objects.filter(({ shape }) => shape === "cube").map(({ name }) => name);

export function whichFallWithout(object: string) {
  const intervention = [{ kind: "remove", object }];
  return {
    type: "counterfactual_reasoning",
    events: [event("present", object)],
    intervention,
    outcome: event("falls", "the black block"),
    options: [...BLOCKS.map((name) => [event("falls", name)]), null],
    worlds: [intervention],
  };
}

export const fallWithout = (object: string) => solverQuery(whichFallWithout(object));
