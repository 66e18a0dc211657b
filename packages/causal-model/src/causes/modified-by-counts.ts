import type { Variable } from "../model/variable.js";
import { type Counts, minimalCounts } from "../search/minimal-counts.js";
import { first } from "../search/walk.js";
import { butForCauses } from "./but-for.js";
import { candidates, type Situation, witnessGoal } from "./situation.js";
import { symmetryClasses } from "./symmetry.js";
import { anyModifiedChoice, changedBy, choicesFor, followOrFreeze, search } from "./witness.js";

/** Past these, the causes may be too many even up to symmetry, and the general search finds a first one sooner. */
const MOST_UNPAIRED = 40;
const MOST_COUNT_VECTORS = 5_000_000;
const MOST_GROUPS = 12;

/**
 * The modified causes of a highly symmetric model such as a vote, one for all that differ only by symmetry, in no
 * particular order. There a cause is just a number of members from each class. Members in `preferred` are taken first.
 * It gives nothing when the model has too little symmetry.
 */
export function modifiedCausesByCounts(
  situation: Situation,
  preferred: readonly Variable[] = [],
): Iterable<Variable[]> | undefined {
  const classes = symmetryClasses(situation);
  if (classes.length === 0) return undefined;
  const paired = new Set(classes.flat());
  const unpaired = candidates(situation, witnessGoal(situation)).filter((variable) => !paired.has(variable));
  if (unpaired.length > MOST_UNPAIRED) return undefined;
  const butForSet = butForCauses(situation);
  const groups = [...classes, ...unpaired.map((variable) => [variable])]
    .filter(([member]) => !butForSet.has(member as Variable))
    .map((members) => members.toSorted((a, b) => +preferred.includes(b) - +preferred.includes(a)));
  const vectors = groups.reduce((product, { length }) => product * (length + 1), 1);
  return groups.length > MOST_GROUPS || vectors > MOST_COUNT_VECTORS ? undefined : causes(situation, butForSet, groups);
}

function* causes(situation: Situation, butForSet: Set<Variable>, groups: readonly Variable[][]): Generator<Variable[]> {
  for (const variable of butForSet) yield [variable];
  const goal = witnessGoal(situation);
  const membersOf = (counts: Counts): Variable[] => groups.flatMap((group, place) => group.slice(0, counts[place]));
  const changesThatSuffice = (counts: Counts): Counts | undefined => {
    const free = new Set(membersOf(counts));
    const choices = choicesFor(situation, goal, [], (variable) =>
      free.has(variable) ? anyModifiedChoice(situation, variable) : followOrFreeze(situation, variable),
    );
    const setting = first(search(situation, { goal, choices }));
    const changed = setting && new Set(changedBy(situation, setting));
    return changed && groups.map((group) => group.filter((member) => changed.has(member)).length);
  };
  const sizes = groups.map(({ length }) => length);
  for (const counts of minimalCounts(sizes, situation.budget, changesThatSuffice)) yield membersOf(counts);
}
