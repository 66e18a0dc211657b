import type { Vector3 } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { MOMENTS, type Moment, type Stills } from "./stills.js";

/** Numbers by what they measure, in words that can stand in a sentence. */
export type Quantities = Map<string, number>;

/** Objects as [what to call it, its name in the video]. */
export type Labelled = Iterable<readonly [label: string, name: string | undefined]>;

/** Seen from above, from 0 to π. */
export function angleAt(corner: Vector3, a: Vector3, b: Vector3): number {
  const [ax, ay, bx, by] = [a[0] - corner[0], a[1] - corner[1], b[0] - corner[0], b[1] - corner[1]];
  return Math.atan2(Math.abs(ax * by - ay * bx), ax * bx + ay * by);
}

/** Every distance between two of these objects in one frame, and every angle that three of them make. */
export function frameQuantities({ names, positions }: Stills, frame: Moment, objects: Labelled): Quantities {
  const placed = [...objects].flatMap(([label, name = ""]) => {
    const at = positions[frame][names.indexOf(name)];
    return at ? { label, at } : [];
  });
  const found: Quantities = new Map();
  for (const [place, a] of placed.entries()) {
    for (const b of placed.slice(place + 1)) {
      found.set(`the distance from ${a.label} to ${b.label} in the ${frame} frame`, distance(a.at, b.at));
      for (const corner of placed) {
        if (corner === a || corner === b) continue;
        const name = `the angle at ${corner.label} between ${a.label} and ${b.label} in the ${frame} frame`;
        found.set(name, angleAt(corner.at, a.at, b.at));
      }
    }
  }
  return found;
}

/** Each single quantity that might give an answer away: these objects' speeds, then their distances and angles. */
export function quantities(stills: Stills, objects: Labelled): Quantities {
  const labelled = [...objects];
  const speeds = labelled.flatMap(([label, name = ""]): [string, number][] => {
    const speed = stills.speeds[stills.names.indexOf(name)];
    return speed === undefined ? [] : [[`${label}'s speed`, speed]];
  });
  return new Map([...speeds, ...MOMENTS.flatMap((frame) => [...frameQuantities(stills, frame, labelled)])]);
}

/** Calls each object by its role: "the slider". */
export function byRole(roles: ReadonlyMap<string, string>): Labelled {
  return [...roles].map(([role, name]) => [`the ${role}`, name]);
}
