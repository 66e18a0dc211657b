import { type Random, type Rejection, subsetsOf } from "@hvcr/scenario-kit";
import { type Circuit, worldWithout } from "../circuit-model.js";
import { type Leg, launchedRoles, partnerOf } from "../legs.js";
import { aim, type Dice } from "./aim.js";
import { bystanderLine } from "./bystander.js";
import { branchOf, withFork } from "./fork.js";
import { Layout, type LayoutPlan, type Reach, type Worlds } from "./layout.js";
import { Clock } from "./line.js";
import { drawSchedule } from "./schedule.js";
import { spoil } from "./spoil.js";

/** How many partial layouts go on to the next path, and how many placings of it may be tried to get them. */
const POPULATION = 24;
const TRIES = 1200;

/** A fast object is soon far from where it met or missed, so one frame hides that place. Many fast ones do not fit in view. */
const SPARSE: Reach = { span: 10.3, longestRun: 8.5, slowness: 0.5 };
const CROWDED: Reach = { span: 9.4, longestRun: 6, slowness: 1.2 };

export interface Setting {
  seconds: number;
  damping: number;
  restitution: number;
}

/**
 * What a circuit's layouts must keep clear: every choice of launched objects held in place, and the other worlds asked for.
 *
 * @param asked Each lists the roles that are taken out of play.
 */
export function layoutPlan(circuit: Circuit, asked: readonly (readonly string[])[], setting: Setting): LayoutPlan {
  const launched = launchedRoles(circuit.legs);
  const waits = (role: string): boolean => !launched.includes(role) && !circuit.bystanders.includes(role);
  const worlds = [...subsetsOf(launched), ...asked.filter((roles) => roles.some(waits))];
  const values = worlds.map((roles) => worldWithout(circuit, roles));
  const those = (test: (index: number) => boolean): Worlds =>
    worlds.reduce((bits, _, index) => (test(index) ? bits | (1n << BigInt(index)) : bits), 0n);
  const pinned = new Map(
    circuit.legs.map(({ role }) => [role, those((at) => waits(role) && !!worlds[at]?.includes(role))]),
  );
  const where = new Map(
    Object.keys(circuit.model.variables).map((name) => [name, those((at) => values[at]?.[name] === 1)]),
  );
  const clock = new Clock(setting.damping);
  return {
    ...setting,
    circuit,
    clock,
    reach: circuit.legs.length <= 3 ? SPARSE : CROWDED,
    end: clock.tau(setting.seconds),
    everywhere: those(() => true),
    where: (variable) => where.get(variable) as Worlds,
    pinned: (role) => pinned.get(role) ?? 0n,
  };
}

/**
 * Lays out sibling circuits together, from the target outward, or says which path there was no room for. Several partial
 * layouts are kept at each step, and those with room to spare leave more offspring, so a deep circuit costs little more
 * for each path than a shallow one.
 */
export function findLayouts(plans: readonly [LayoutPlan, ...LayoutPlan[]], random: Random): Layout[] | Rejection {
  const [{ circuit, seconds }] = plans;
  const steps = [...placingOrder(circuit.legs), ...circuit.bystanders];
  let population = Array.from({ length: POPULATION }, () => {
    const schedule = drawSchedule(circuit, seconds, random);
    return plans.map((plan) => Layout.start(plan, schedule));
  });
  for (const step of steps) {
    const wanted = step === steps.at(-1) ? 1 : POPULATION;
    const offspring: Layout[][] = [];
    for (let tries = 0; tries < TRIES && offspring.length < wanted; tries++) {
      const extended = extend(random.pick(population), step, random);
      if (extended) offspring.push(extended);
    }
    const role = typeof step === "string" ? step : step.role;
    if (offspring.length === 0)
      return { filter: "room for every path", reason: `${role} cannot be placed in view and clear of the other paths` };
    population = offspring;
  }
  return population[0] as Layout[];
}

/** Places a leg or a bystander in every sibling, with the same dice. */
function extend(layouts: readonly Layout[], step: Leg | string, random: Random): Layout[] | undefined {
  const place =
    typeof step === "string" ? bystanderPlacer(step, random.pick(layouts), random) : legPlacer(step, random);
  const extended: Layout[] = [];
  for (const layout of layouts) {
    const placed = place(layout);
    if (!placed) return undefined;
    extended.push(placed);
  }
  return extended;
}

type Placer = (layout: Layout) => Layout | undefined;

function bystanderPlacer(role: string, model: Layout, random: Random): Placer {
  const line = bystanderLine(model, random);
  return (layout) => line && layout.withBystander(role, line);
}

function legPlacer({ meets }: Leg, random: Random): Placer {
  const share = (): number => random.between(0, 1);
  const dice: Dice = {
    push: share(),
    cut: share(),
    speed: share(),
    miss: share(),
    pivot: share(),
    side: random.sign(),
    glance: random.sign(),
  };
  return (layout) => {
    const leg = layout.plan.circuit.legs.find((each) => each.meets === meets) as Leg;
    if (leg.after) return withFork(layout, leg, dice);
    const aimed = aim(layout, leg, dice);
    const line = aimed && spoil(layout, leg, aimed, dice);
    return line && layout.with(leg, line);
  };
}

/** Each leg after what it is aimed at. A fork is the hardest to place, so it comes as early as it can. */
function placingOrder(legs: readonly Leg[]): Leg[] {
  const fork = legs.find(({ after }) => after);
  const branch = fork ? Object.values(branchOf(fork, legs)) : [];
  const order = new Set<Leg>();
  const visit = (leg: Leg | undefined): void => {
    if (!leg || branch.includes(leg)) return;
    visit(partnerOf(leg, legs));
    order.add(leg);
  };
  for (const leg of [fork, ...legs.filter(({ job }) => job === "hits"), ...legs]) visit(leg);
  return [...order];
}
