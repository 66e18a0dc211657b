import { stringify } from "csv-stringify/sync";
import type { Interval } from "../cluster-interval.js";
import type { Scores } from "../scores.js";
import { headlines } from "./headlines.js";
import { CHOICE_TITLE, RATING_TITLES } from "./judgment-tables.js";
import { scoreTables } from "./score-tables.js";

const COLUMNS = ["table", "section", "row", "count", "total", "share", "low", "high"];

type Row = (string | number | null)[];

/** Every figure as one long table. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function scoresCsv(scores: Scores): string {
  const line = (cells: Row): Row => COLUMNS.map((_, column) => cells[column] ?? "");
  const rows = [
    ...scoreTables(scores).flatMap(({ title, rows }) =>
      rows.map((row) => [title, row.section, row.label, row.correct, row.total, row.accuracy, ...(row.interval ?? [])]),
    ),
    ...judgmentRows(scores),
    ...headlines(scores).map((each) => [
      "Summary",
      "Share",
      each.label,
      each.count,
      each.total,
      each.share,
      ...(each.interval ?? []),
    ]),
    ["Summary", "Incomplete", "Failed", scores.errors],
    ["Summary", "Incomplete", "Missing", scores.missing],
  ];
  return stringify([COLUMNS, ...rows.map(line)], { escape_formulas: true }).trimEnd();
}

/** A judgment's figure stands in the column of shares, beside how many replies were read. */
function judgmentRows({ ratings, choices }: Scores): Row[] {
  const rowsOf =
    (title: string, task: string, { replies, unread }: { replies: number; unread: number }) =>
    (name: string, value: number | null, interval?: Interval | null): Row => [
      title,
      task,
      name,
      replies - unread,
      replies,
      value,
      ...(interval ?? []),
    ];
  const ratingRows = Object.entries(ratings).flatMap(([task, scores]) => {
    const row = rowsOf(RATING_TITLES[scores.against], task, scores);
    return [
      row("r", scores.r, scores.interval),
      row("RMSE", scores.rmse, scores.rmseInterval),
      row("Ceiling", scores.ceiling),
      row("One person", scores.onePerson),
    ];
  });
  const choiceRows = Object.entries(choices).flatMap(([task, scores]) => {
    const row = rowsOf(CHOICE_TITLE, task, scores);
    return [
      row("Agreement", scores.agreement, scores.interval),
      row("Ceiling", scores.ceiling),
      row("One person", scores.onePerson),
    ];
  });
  return [...ratingRows, ...choiceRows];
}
