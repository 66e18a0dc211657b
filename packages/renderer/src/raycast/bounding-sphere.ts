import { samples } from "./kernels.js";

/** A ball around part of a body, from the body's centre, in half-sizes along the world's axes. */
export interface BoundingSphere {
  x: number;
  y: number;
  z: number;
  radius: number;
}

/** Around the points of the batch in hand. */
export function boundingSphere(count: number): BoundingSphere {
  const { x, y, z } = samples.point;
  const middle = count >> 1;
  const [midX, midY, midZ] = [x[middle] as number, y[middle] as number, z[middle] as number];
  let farthest = 0;
  for (let i = 0; i < count; i++) {
    const apart = ((x[i] as number) - midX) ** 2 + ((y[i] as number) - midY) ** 2 + ((z[i] as number) - midZ) ** 2;
    if (apart > farthest) farthest = apart;
  }
  return { x: midX, y: midY, z: midZ, radius: Math.sqrt(farthest) };
}
