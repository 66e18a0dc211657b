import { degrees, type Random, type Stage, WIDTH } from "@hvcr/scenario-kit";

/** Paths that need not stop within the clip lose less speed, so that a late mover can start in view. */
export const LOW_DAMPING = { damping: 0.08 };

/** Metres of each step aside, and the moments, in seconds, at which two paths are compared. */
const STEP = 0.04;
const MOMENTS = Array.from({ length: 120 }, (_, index) => index / 20);

/**
 * Moves a path aside, by as little as it takes to miss another object with a width to spare. The less that siblings differ,
 * the less any one frame tells them apart. The path is also turned a little, about a point well before or after the miss.
 *
 * @param time When it would have hit, in seconds.
 */
export function sendWide<Role extends string>(
  stage: Stage<Role>,
  random: Random,
  [mover, other]: readonly [Role, Role],
  time: number,
): void {
  const [clearance, degreesPerMetre] = [2 * WIDTH + random.between(0.02, 0.12), random.between(-5, 5)];
  const { position, velocity } = stage.at(mover, time);
  const [speed, heading] = [Math.hypot(...velocity), Math.atan2(velocity[1], velocity[0])];
  const theirs = MOMENTS.map((moment) => stage.at(other, moment).position);
  for (let steps = 1; steps * STEP < 3; steps++) {
    for (const metres of [steps * STEP, -steps * STEP]) {
      const aside = [position[0] - metres * Math.sin(heading), position[1] + metres * Math.cos(heading)] as const;
      stage.reach(mover, aside, { time, heading: degrees(heading) + metres * degreesPerMetre, speed });
      const isClear = theirs.every(([x, y], index) => {
        const [ownX, ownY] = stage.at(mover, MOMENTS[index] as number).position;
        return Math.hypot(ownX - x, ownY - y) >= clearance;
      });
      if (isClear) return;
    }
  }
}
