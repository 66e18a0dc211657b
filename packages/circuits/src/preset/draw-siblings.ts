import { type Random, subsetsOf } from "@hvcr/scenario-kit";
import { type Circuit, circuitOf, worldWithout } from "../circuit-model.js";
import { type Course, type Diagram, withCourses } from "../diagram.js";
import { type Leg, launchedRoles, legsOf } from "../legs.js";

/** Two circuits of one wiring and one outcome, which differ in the course of a path or two. */
export interface DrawnSiblings {
  circuits: readonly [Circuit, Circuit];
  /** The course of the path that is off in the second and on in the first. */
  variant: Course;
}

export interface SiblingOptions {
  bystanders: readonly string[];
  /** The damping is high enough for a path to stop short. */
  mayStop: boolean;
  /** Only one path is off course, and in only one sibling. That is the easiest to find room for. */
  oneMiss: boolean;
}

const TRIES = 60;
/** The chance that a path is off course in both siblings, so that one miss in a video is not always the one that matters. */
const SHARED_MISS = 0.15;

/**
 * Draws the courses of two siblings. They show the same collisions wherever the wiring allows, so that only an imagined
 * world tells them apart.
 */
export function drawSiblings(
  diagram: Diagram,
  { bystanders, mayStop, oneMiss }: SiblingOptions,
  random: Random,
): DrawnSiblings | undefined {
  const legs = legsOf(diagram);
  const free = legs.filter(({ before, after, launcher }) => !before && !after && !launcher?.before);
  const offCourse = ({ job, launcher, blocker }: Leg): Course => {
    // A viewer can tell that a path stops short only by seeing it stop.
    if (mayStop && job !== "blocks" && !launcher && !blocker) return "short";
    return job === "blocks" ? random.pick(["wide", "wide", "late", "early"]) : "wide";
  };
  let visiblyDifferent: DrawnSiblings | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const [pivot, another, ...rest] = random.shuffle(free) as [Leg, ...Leg[]];
    const first: Record<string, Course> = {};
    for (const leg of oneMiss ? [] : rest) if (random.between(0, 1) < SHARED_MISS) first[leg.role] = offCourse(leg);
    const variant = offCourse(pivot);
    const second = { ...first, [pivot.role]: variant };
    // A second difference, the other way round, so that a family's pairs do not all hang on one thing.
    if (another && !oneMiss && legs.length > 3 && tries % 2 === 0) first[another.role] = offCourse(another);

    const circuits = [first, second].map((courses) => circuitOf(withCourses(diagram, courses), bystanders)) as [
      Circuit,
      Circuit,
    ];
    const [these, those] = circuits.map((circuit) => circuit.facts);
    if (these?.Y !== those?.Y || !circuits.every(showsItsMisses) || !differInSomeWorld(circuits)) continue;
    if (legs.every(({ meets }) => these?.[meets] === those?.[meets])) return { circuits, variant };
    visiblyDifferent ??= { circuits, variant };
  }
  return visiblyDifferent;
}

/** The course of an object that never moves cannot be seen. */
function showsItsMisses(circuit: Circuit): boolean {
  const facts = circuit.facts;
  return circuit.legs.every(({ course, runs }) => course === "on" || facts[runs] === 1);
}

/** With at most two objects held, so that the plainer types of question can ask about it. */
function differInSomeWorld([first, second]: readonly [Circuit, Circuit]): boolean {
  const worlds = subsetsOf(launchedRoles(first.legs)).filter(({ length }) => length <= 2);
  return worlds.some((held) => worldWithout(first, held).Y !== worldWithout(second, held).Y);
}
