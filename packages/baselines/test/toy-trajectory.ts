export const CAST = ["red", "blue"].map((color, id) => ({
  id,
  color,
  material: "metal",
  shape: "cube",
  role: ["mover", "target"][id],
}));

/** A mover that starts some way from its target. Three frames show the same places. */
export function trajectory(gap: number, speed: number): any {
  const pose = (x: number, vx: number) => ({ position: [x, 0, 0], velocity: [vx, 0, 0], orientation: [0, 0, 0, 1] });
  const objects = CAST.map(({ role, ...object }) => ({ ...object, size: [1, 1, 1] }));
  const poses = Array(3).fill([pose(-gap, speed), pose(0, 0)]);
  return { formatVersion: 2, fps: 25, halfSize: 0.5, objects, scenery: [], poses, collisions: [], sceneryContacts: [] };
}
