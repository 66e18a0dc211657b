import { rollup, sum } from "d3-array";

export interface Agreement {
  /** The mean share of the pairs of people who gave a question the same answer. */
  observed: number;
  /** Krippendorff's alpha for nominal data: 1 is perfect, and 0 is chance. Null when everyone always said the same. */
  alpha: number | null;
}

/** How far people agree. Each list holds the answers to one question. Null unless some question has two. */
export function agreement(answers: readonly (readonly string[])[]): Agreement | null {
  const shared = answers.filter(({ length }) => length > 1);
  if (shared.length === 0) return null;
  const all = shared.flat();
  const observed = sum(shared, (values) => values.length * chanceOfMatch(values)) / all.length;
  const expected = chanceOfMatch(all);
  return { observed, alpha: expected < 1 ? (observed - expected) / (1 - expected) : null };
}

/** That two values, drawn without replacement, are equal. */
function chanceOfMatch(values: readonly string[]): number {
  const orderedPairs = ({ length }: readonly string[]): number => length * (length - 1);
  return sum(rollup(values, orderedPairs, String).values()) / orderedPairs(values);
}
