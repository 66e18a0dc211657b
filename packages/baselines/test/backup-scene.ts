import { type SolverQuery, solverQuery } from "@hvcr/baselines/solver";
import { simulate } from "@hvcr/physics-sim";
import { renderFrame } from "@hvcr/renderer";
import type { Query } from "@hvcr/schemas";
import jpeg from "jpeg-js";

const size = { width: 512, height: 288 };
export const [STRIKER, BACKUP, TARGET] = ["the red metal cube", "the gray rubber sphere", "the cyan metal cylinder"];
const moves = (variable: string, object: string) => ({ variable, happens: true, condition: { kind: "moves", object } });
const hold = [{ kind: "hold", object: STRIKER }];
export const WITHOUT_STRIKER = {
  type: "counterfactual_reasoning",
  events: [{ ...moves("strikerMoves", STRIKER), happens: false }],
  outcome: moves("Y", TARGET),
  intervention: hold,
  worlds: [hold],
} as Query;
export const query = solverQuery(WITHOUT_STRIKER) as SolverQuery;

/** A cube knocks the target away after 0.85 s. A sphere then passes `aside` metres from the spot. */
export async function framesOf(aside: number, frames: number[]) {
  const trajectory = await simulate({
    formatVersion: 1,
    fps: 25,
    frameCount: 101,
    physics: { halfSize: 0.25, restitution: 0.8, damping: 0.2 },
    objects: [
      { id: 0, color: "red", material: "metal", shape: "cube", yaw: 0, position: [-1.5, 0], velocity: [1.3, 0] },
      { id: 1, color: "gray", material: "rubber", shape: "sphere", yaw: 0, position: [aside, 2.5], velocity: [0, -1] },
      { id: 2, color: "cyan", material: "metal", shape: "cylinder", yaw: 0, position: [0, 0], velocity: [0, 0] },
    ],
  });
  trajectory.camera = { position: [3, -7, 10], target: [0.5, 0.7, 0], fov: 22 };
  return frames.map((frame) => ({
    time: frame / 25,
    jpeg: jpeg.encode({ ...size, data: renderFrame(trajectory, frame, { size }) }, 90).data,
  }));
}

export const EVENLY = [0, 14, 29, 43, 57, 71, 86, 100];
