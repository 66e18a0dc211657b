import { seeded } from "@hvcr/schemas";
import { mean, median } from "d3-array";
import { correlation, type Point } from "./statistics.js";

/** One question's ratings, by person. */
export type Responses = Readonly<Record<string, number>>;

const SPLITS = 200;

const peopleIn = (questions: readonly Responses[]): string[] => [...new Set(questions.flatMap(Object.keys))].sort();

/** For each question that both groups rated, their two means. */
function groupMeans(questions: readonly Responses[], isFirst: (person: string) => boolean): Point[] {
  return questions.flatMap((responses): Point[] => {
    const groups: [number[], number[]] = [[], []];
    for (const [person, rating] of Object.entries(responses)) groups[isFirst(person) ? 0 : 1].push(rating);
    const [first, second] = groups.map((ratings) => mean(ratings));
    return first === undefined || second === undefined ? [] : [[first, second]];
  });
}

/**
 * How well as many other people would predict these people's means: the correlation between random halves of them,
 * corrected for the halves' size by Spearman and Brown's formula.
 */
export function splitHalfReliability(questions: readonly Responses[]): number | null {
  const [people, random] = [peopleIn(questions), seeded("split-half")];
  if (people.length < 2) return null;
  const correlations = Array.from({ length: SPLITS }).flatMap(() => {
    const half = new Set(random.shuffle(people).slice(people.length >> 1));
    return correlation(groupMeans(questions, (person) => half.has(person))) ?? [];
  });
  if (correlations.length === 0) return null;
  const r = Math.max(0, mean(correlations) as number);
  return (2 * r) / (1 + r);
}

/** The median correlation of one person with the mean of the others. */
export function onePersonCorrelation(questions: readonly Responses[]): number | null {
  const correlations = peopleIn(questions).flatMap(
    (one) => correlation(groupMeans(questions, (person) => person === one)) ?? [],
  );
  return median(correlations) ?? null;
}
