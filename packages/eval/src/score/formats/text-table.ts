import { markdownTable as alignMarkdown } from "markdown-table";
import alignColumns from "text-table";

/** A table as the text formats print it. */
export interface TextTable {
  title: string;
  header: string[];
  rows: string[][];
  /** How many of its columns hold labels, which stand to the left. The rest hold figures. */
  labels: number;
}

export function alignments({ header, labels }: TextTable): ("l" | "r")[] {
  return header.map((_, column) => (column < labels ? "l" : "r"));
}

export function plainTable(table: TextTable): string {
  return `${table.title}\n${alignColumns([table.header, ...table.rows], { align: alignments(table) })}`;
}

export function markdownTable(table: TextTable): string {
  const rows = [table.header, ...table.rows].map((row) => row.map(escapeMarkdown));
  return `### ${escapeMarkdown(table.title)}\n\n${alignMarkdown(rows, { align: alignments(table) })}`;
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\|<>*_`[\]&]/g, "\\$&").replace(/\s+/g, " ");
}
