import type { Question } from "@hvcr/schemas";
import { mean } from "d3-array";
import { groupBy } from "../group-by.js";
import { type Mark, shareOf } from "./cell.js";
import { clusterInterval, type Interval } from "./cluster-interval.js";

export interface Difference {
  /** The first replier's accuracy minus the second's, from -1 to 1. */
  difference: number;
  interval: Interval | null;
  /** How many questions, or pairs, both answered. */
  shared: number;
}

/**
 * Compares two repliers question by question, on what both answered, with an interval over videos or families.
 * A question that several participants answered counts once, with their mean.
 */
export function pairedDifference(
  first: readonly Mark[],
  second: readonly Mark[],
  unitOf: (question: Question) => string | undefined,
): Difference {
  const others = groupBy(second, ({ question }) => unitOf(question));
  const accuracy = (marks: readonly Mark[]): number => shareOf(marks, ({ correct }) => correct).share;
  const observations = [...groupBy(first, ({ question }) => unitOf(question))].flatMap(([unit, marks]) => {
    const other = others.get(unit);
    return other && marks[0] ? { question: marks[0].question, value: accuracy(marks) - accuracy(other) } : [];
  });
  // A difference lies between -1 and 1, and the interval is for values between 0 and 1.
  const bounds = clusterInterval(observations.map(({ question, value }) => ({ question, value: (value + 1) / 2 })));
  return {
    difference: mean(observations, ({ value }) => value) ?? 0,
    interval: bounds && [2 * bounds[0] - 1, 2 * bounds[1] - 1],
    shared: observations.length,
  };
}
