import { alignments, type TextTable } from "./text-table.js";

const SIGN_NAMES: Record<string, string> = {
  "\\": "backslash",
  "~": "asciitilde",
  "^": "asciicircum",
  "<": "less",
  ">": "greater",
  "|": "bar",
};

/** Needs the `booktabs` package. */
export function latexTable(table: TextTable): string {
  const line = (row: string[]): string => `${row.map(escapeLatex).join(" & ")} \\\\`;
  return [
    "\\begin{table}",
    "\\centering",
    `\\caption{${escapeLatex(table.title)}}`,
    `\\begin{tabular}{${alignments(table).join("")}}`,
    "\\toprule",
    line(table.header),
    ...table.rows.flatMap((row) => (row[0] ? ["\\midrule", line(row)] : line(row))),
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{table}",
  ].join("\n");
}

export function latexComment(text: string): string {
  return text.replace(/^/gm, "% ");
}

export function escapeLatex(text: string): string {
  return text
    .replace(/[\\~^<>|&%$#_{}]/g, (sign) => (sign in SIGN_NAMES ? `\\text${SIGN_NAMES[sign]}{}` : `\\${sign}`))
    .replace(/[[\]*]/g, "{$&}") // At the start of a row, these would be read as an argument of the line break.
    .replaceAll("–", "--");
}
