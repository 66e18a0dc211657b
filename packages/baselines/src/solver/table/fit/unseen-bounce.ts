import { add, along, dot, length, scale, subtract } from "@hvcr/physics-sim/vector";
import type { Vector2 } from "@hvcr/schemas";
import { least, range } from "d3-array";
import { LAWS, WIDTH } from "../laws.js";

/** Where an object is in two frames. */
type Chord = readonly [from: Vector2, to: Vector2];

/** m/s. Two objects that closed faster would cross the picture in a second. */
const FASTEST = 12;

/**
 * The velocities with which two discs set out, if they bounced off each other between two frames. Their centre of mass
 * moves as if they had not, and one sees the other rebound from a circle, so only the point of contact is unknown.
 *
 * @param span The time between the frames, on the clock τ.
 */
export function unseenBounce(a: Chord, b: Chord, span: number): [Vector2, Vector2] | undefined {
  const [before, after] = [subtract(a[0], b[0]), subtract(a[1], b[1])];
  const contacts = range(0, 360, 0.25).flatMap((degrees) => {
    const [normal, tangent] = [along(degrees), along(degrees + 90)];
    const [closing, parting] = [dot(before, normal) - WIDTH, dot(after, normal) - WIDTH];
    if (closing <= 0 || parting <= 0) return [];
    // The share of the span that passes before contact. Speed along the tangent is the same on both sides of it.
    const share = closing / (closing + parting / LAWS.restitution);
    const slip = Math.abs(dot(before, tangent) * (1 - share) + dot(after, tangent) * share);
    return [{ slip, relative: scale(subtract(scale(normal, WIDTH), before), 1 / (share * span)) }];
  });
  const contact = least(contacts, ({ slip }) => slip);
  if (!contact || length(contact.relative) > FASTEST) return undefined;
  const common = scale(subtract(add(a[1], b[1]), add(a[0], b[0])), 1 / (2 * span));
  return [add(common, scale(contact.relative, 0.5)), add(common, scale(contact.relative, -0.5))];
}
