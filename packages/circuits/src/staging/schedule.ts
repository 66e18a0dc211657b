import { CLEAR_INTERVAL, FPS, type Random } from "@hvcr/scenario-kit";
import type { Diagram } from "../diagram.js";
import { type Leg, partnerOf } from "../legs.js";

/** Seconds. The first meeting follows a look at how things start, and the last leaves time to see what it does. */
const LEAD_IN = CLEAR_INTERVAL + 0.1;
const AFTERMATH = 1.3;

/**
 * Seconds between a meeting and the next that depends on it: the least, and how much more may be drawn. The wider they
 * range, the less one frame says about where a meeting was or will be.
 */
const GAPS = {
  // A longer run between two launches magnifies an error of aim.
  relay: [CLEAR_INTERVAL + 0.05, 0.2],
  other: [CLEAR_INTERVAL + 0.08, 2.5],
  // The target must be seen to have left before the next path gets there.
  target: [CLEAR_INTERVAL + 0.35, 3],
} as const;

/** When each leg meets its partner, in seconds, by the leg's variable. */
export type Schedule = ReadonlyMap<string, number>;

/** All of a circuit that its timing depends on. */
interface Wired {
  diagram: Diagram;
  legs: readonly Leg[];
}

/** The shortest clip that holds a circuit. */
export function leastSeconds(circuit: Wired): number {
  return LEAD_IN + Math.max(...leads(circuit, () => 0).values()) + AFTERMATH;
}

/** A whole number of seconds, with some to spare. More would not help: the later a meeting, the farther off its mover starts. */
export function clipSeconds(circuit: Wired): number {
  return Math.max(6, Math.ceil(leastSeconds(circuit) + 0.5));
}

/** Spreads a circuit's meetings over a clip. They may fall anywhere in it, so that no frame is always the telling one. */
export function drawSchedule(circuit: Wired, seconds: number, random: Random): Schedule {
  // Where there is time to spare, some goes to the end, so that the last frame is not a picture of the last meeting.
  const aftermath = AFTERMATH + Math.min(0.4, (seconds - leastSeconds(circuit)) / 3);
  const room = seconds - LEAD_IN - aftermath;
  for (let stretch = 1; ; stretch *= 0.7) {
    const before = leads(circuit, () => stretch * random.between(0, 1));
    const slack = room - Math.max(...before.values());
    if (slack < 0 && stretch > 0.01) continue;
    const last = seconds - aftermath - random.between(0, Math.max(0, slack));
    // Each in the middle of a frame, so that the two contacts of a tie fall within it.
    return new Map([...before].map(([leg, lead]) => [leg.meets, (Math.floor((last - lead) * FPS) + 0.5) / FPS]));
  }
}

/** Seconds from each leg's meeting to the last one. */
function leads({ legs, diagram }: Wired, share: () => number): Map<Leg, number> {
  const found = new Map<Leg, number>();
  const atTarget = legs.filter(({ job }) => job === "hits");
  const ahead = (next: Leg, [least, extra]: readonly [number, number]): number =>
    leadOf(next) + least + extra * share();
  function leadOf(leg: Leg): number {
    const lead = found.get(leg) ?? Math.max(ownLead(leg), leg.after ? ahead(leg.after, GAPS.other) : 0);
    found.set(leg, lead);
    return lead;
  }
  function ownLead(leg: Leg): number {
    const partner = partnerOf(leg, legs);
    if (partner && leg.job === "blocks") return ahead(partner, GAPS.other);
    if (partner) return ahead(partner.blocker ?? partner, partner.job === "starts" ? GAPS.relay : GAPS.other);
    const next = atTarget[atTarget.indexOf(leg) + 1];
    if (!next) return 0;
    return diagram.tie && leg === atTarget[0] ? leadOf(next) : ahead(next, GAPS.target);
  }
  for (const leg of legs) leadOf(leg);
  return found;
}
