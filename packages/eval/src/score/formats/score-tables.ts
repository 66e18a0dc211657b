import type { ScoreRow, Scores } from "../scores.js";
import { TABLE_TITLES, type TableKey } from "../table-layout.js";
import { count, intervalText, percent } from "./figures.js";
import type { TextTable } from "./text-table.js";

export interface ScoreTable {
  key: TableKey | "definitions";
  title: string;
  rows: ScoreRow[];
}

const HEADER = ["", "", "Correct", "Total", "Accuracy", "95% interval"];

/** The tables that every format shows, in order. */
export function scoreTables({ tables, byDefinition }: Scores): ScoreTable[] {
  const breakdowns = (Object.entries(tables) as [TableKey, ScoreRow[]][]).map(([key, rows]) => ({
    key,
    title: TABLE_TITLES[key],
    rows,
  }));
  const rows = Object.entries(byDefinition).map(([key, cell]) => ({ key, section: "Definition", label: key, ...cell }));
  if (rows.length === 0) return breakdowns;
  return [...breakdowns, { key: "definitions", title: "Actual cause, by each definition alone", rows }];
}

/** A section's name stands on its first row only. */
export function textTable({ title, rows }: ScoreTable): TextTable {
  const cells = rows.map(({ section, label, correct, total, accuracy, interval }, place) => [
    section === rows[place - 1]?.section ? "" : section,
    label,
    count(correct),
    count(total),
    percent(accuracy),
    intervalText(interval),
  ]);
  return { title, header: HEADER, rows: cells, labels: 2 };
}
