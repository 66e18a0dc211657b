import type { Interval } from "../cluster-interval.js";
import type { JudgmentScores } from "../judgments/judgment-scores.js";
import type { RatingScores } from "../judgments/rating-scores.js";
import { count, intervalText, percent } from "./figures.js";
import type { TextTable } from "./text-table.js";

/** "0.87", or "none" for a correlation that does not exist. */
export const decimal = (value: number | null, digits = 2): string => value?.toFixed(digits) ?? "none";

/** "-0.12 to 0.40" */
export const spanText = (interval: Interval | null, digits = 2): string =>
  interval?.map((bound) => bound.toFixed(digits)).join(" to ") ?? "";

/** "61 of 64" */
export const readCount = ({ replies, unread }: Pick<RatingScores, "replies" | "unread">): string =>
  `${count(replies - unread)} of ${count(replies)}`;

export const RATING_TITLES: Readonly<Record<RatingScores["against"], string>> = {
  people: "Ratings, against people's means",
  predicted: "Ratings, against a model's prediction of people's means",
};

export const CHOICE_TITLE = "Choices, against people's shares";

/** A table of the ratings, one of those against predictions, and one of the choices. Empty ones are left out. */
export function judgmentTables({ ratings, choices }: JudgmentScores): TextTable[] {
  const ratingTables = Object.entries(RATING_TITLES).map(([against, title]) => ({
    title,
    labels: 1,
    header: ["Task", "Read", "r", "95% interval", "RMSE", "95% interval", "Ceiling", "One person"],
    rows: Object.entries(ratings)
      .filter(([, scores]) => scores.against === against)
      .map(([task, scores]) => [
        task,
        readCount(scores),
        decimal(scores.r),
        spanText(scores.interval),
        decimal(scores.rmse, 1),
        spanText(scores.rmseInterval, 1),
        ...[scores.ceiling, scores.onePerson].map((value) => value?.toFixed(2) ?? ""),
      ]),
  }));
  const choiceTable = {
    title: CHOICE_TITLE,
    labels: 1,
    header: ["Task", "Read", "Agreement", "95% interval", "Ceiling", "One person", "Chance"],
    rows: Object.entries(choices).map(([task, scores]) => [
      task,
      readCount(scores),
      percent(scores.agreement),
      intervalText(scores.interval),
      ...[scores.ceiling, scores.onePerson, scores.chance].map((share) => percent(share)),
    ]),
  };
  return [...ratingTables, choiceTable].filter(({ rows }) => rows.length > 0);
}

/** What the tables' figures leave unsaid. */
export function judgmentNotes({ ratings }: JudgmentScores): string[] {
  const tasks = (test: (scores: RatingScores) => boolean): string[] =>
    Object.entries(ratings).flatMap(([task, scores]) => (test(scores) ? task : []));
  const notes = {
    "No correlation, because the ratings never vary": tasks(({ r, questions }) => r === null && questions >= 3),
    "No correlation, because fewer than three ratings were read": tasks(({ questions }) => questions < 3),
    "Unread ratings are left out of r and RMSE": tasks(({ unread }) => unread > 0),
  };
  return Object.entries(notes).flatMap(([note, named]) => (named.length > 0 ? `${note}: ${named.join(", ")}` : []));
}
