import type { Scale } from "@hvcr/schemas";
import { RATING_PATTERNS as P, RATING_REWRITES } from "./rating-patterns.js";

export interface ReadRatingOptions {
  scale: Scale;
  /** Whether the token limit is known to have cut the reply short. */
  truncated?: boolean;
}

/** Finds the rating that a reply gives, or null when it gives no clear one. */
export type RatingReader = (reply: string, question: ReadRatingOptions) => number | null;

/** Characters before a number that can qualify it. */
const CONTEXT = 20;

/**
 * The one number that a reply gives as its rating. It is null for a number off the scale, a range, a bound such as
 * "over 50", or several numbers of which none is announced as the answer.
 *
 * @example
 * readRating("On a scale from 0 to 100, I'd say about 70.", { scale: { min: 0, max: 100 } }); // 70
 */
export function readRating(reply: string, { scale, truncated = false }: ReadRatingOptions): number | null {
  let text = reply.normalize("NFKC");
  for (const [regex, replacement] of RATING_REWRITES) text = text.replace(regex, replacement);
  text = text.trim();
  const label = lastEnd(P.ratingLabel, text);
  // Without its label, a reply that was cut short had not yet come to its answer.
  if (truncated && label === undefined) return null;

  const numbers = [...text.matchAll(P.ratingNumber)];
  const start = label ?? lastEnd(P.ratingLine, text) ?? lastEnd(P.ratingCue, text);
  const end = start === undefined ? text.length : clauseEnd(text, start);
  const found = numbers.filter((match) => endOf(match) > (start ?? 0) && endOf(match) <= end);
  const [first] = found;
  if (!first || (start === undefined && found.some((match) => Number(match[2]) !== Number(first[2])))) return null;

  P.ratingVagueAfter.lastIndex = endOf(first);
  const before = text.slice(Math.max(0, first.index - CONTEXT), first.index);
  if (P.ratingVagueAfter.test(text) || P.ratingVagueBefore.test(before)) return null;
  const mayBeCut = truncated && endOf(first) >= text.replace(/\.$/, "").length;
  const mayBeNegative = first[1] !== undefined && scale.min < 0;
  const rating = Number(first[2]) + 0;
  return mayBeCut || mayBeNegative || rating < scale.min || rating > scale.max ? null : rating;
}

/** The number in a reply's last "Answer: 70 END", or in a reply that is only a number. */
export function strictRating(reply: string): number | null {
  const match = [...reply.matchAll(P.ratingRequested)].at(-1);
  return match ? Number(match[1] ?? match[2]) : null;
}

const endOf = (match: RegExpExecArray): number => match.index + match[0].length;

function lastEnd(regex: RegExp, text: string): number | undefined {
  return [...text.matchAll(regex)].map(endOf).at(-1);
}

function clauseEnd(text: string, start: number): number {
  const length = text.slice(start).search(P.ratingClauseEnd);
  return length < 0 ? text.length : start + length;
}
