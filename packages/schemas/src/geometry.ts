// Lengths are in metres. The floor is the plane z = 0, and z is up.
export type Vector2 = [x: number, y: number];
export type Vector3 = [x: number, y: number, z: number];
export type Quaternion = [x: number, y: number, z: number, w: number];

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const degrees = (radians: number): number => (radians * 180) / Math.PI;

/** A coordinate as documents store it: to 0.1 mm, which is far below a pixel, and never -0, which JSON would not keep. */
export function rounded(metres: number): number {
  return Math.round(metres * 1e4) / 1e4 + 0;
}
