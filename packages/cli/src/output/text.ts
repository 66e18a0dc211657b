import { optionIndex } from "@hvcr/schemas";
import alignColumns from "text-table";

/** Prints a command's result to stdout: as one JSON value under `--json`, otherwise as `text`. */
export function printResult(json: boolean | undefined, value: unknown, text: string): void {
  console.log(json ? JSON.stringify(value, null, 2) : text);
}

/** "1 video", "4,000 questions". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A share from 0 to 1 as "45.45%", or a dash where there is none. */
export function percent(share: number | undefined, digits = 2): string {
  return share === undefined ? "-" : `${(share * 100).toFixed(digits)}%`;
}

export function noteCuration(rejected: number): void {
  if (rejected > 0) console.error(`Curation leaves out ${counted(rejected, "video")}.`);
}

/** Rows as aligned text. The first column is set to the left, and the others to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const align = rows[0]?.map((_, column) => (column === 0 ? "l" : "r"));
  return alignColumns(rows as string[][], { align });
}

/** At most `limit` lines, and then how many more there are. */
export function firstLines(lines: readonly string[], limit: number): string[] {
  return lines.length > limit
    ? [...lines.slice(0, limit), `… and ${lines.length - limit} more; --json gives them all`]
    : [...lines];
}

/** The text of a question's right options. */
export function rightOptions({ options, answer }: { options: readonly string[]; answer: readonly string[] }): string {
  return answer.map((letter) => options[optionIndex(letter)]).join(" ");
}
