import { type Random, radians } from "@hvcr/scenario-kit";
import type { Layout } from "./layout.js";
import { headingOf, type Line, lineThrough, pointAt, resting, stepped } from "./line.js";
import { firstToMiss } from "./set-course.js";

/** A line that looks as though it might matter: it is aimed as a mover would be, and then made to miss. */
export function bystanderLine(layout: Layout, random: Random): Line | undefined {
  const { clock, seconds } = layout.plan;
  const other = random.pick([resting({ x: 0, y: 0 }), ...layout.lines.values()]);
  const time = random.between(0.8, seconds - 1.3);
  const pace = random.between(0.65, 1.7) / clock.decay(time);
  const aimed = lineThrough(pointAt(other, clock.tau(time)), clock.tau(time), radians(random.between(0, 360)), pace);
  const side = random.sign();
  const aside = (metres: number): Line[] => [
    { ...aimed, ...stepped(aimed, headingOf(aimed) + (side * Math.PI) / 2, metres) },
  ];
  return firstToMiss(aside, other, 0, random.between(0.35, 1.5));
}
