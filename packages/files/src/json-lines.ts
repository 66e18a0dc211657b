import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { parseJson } from "./read-json.js";

export interface JsonLine {
  value: unknown;
  /** The file and the line, to start a message with. */
  source: string;
}

/** The value on each line of a text. Empty lines are skipped. */
export function parseJsonLines(text: string, file: string): JsonLine[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => parseLine(line, index + 1, file) ?? []);
}

/** The value on each line of a file of any size. Only lines that hold the text `mentioning` are parsed. */
export async function* readJsonLines(file: string, mentioning = ""): AsyncGenerator<JsonLine> {
  const input = createReadStream(file);
  try {
    let number = 0;
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number++;
      const parsed = line.includes(mentioning) ? parseLine(line, number, file) : undefined;
      if (parsed) yield parsed;
    }
  } finally {
    input.destroy();
  }
}

export function formatJsonLines(rows: readonly object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

function parseLine(line: string, number: number, file: string): JsonLine | undefined {
  // trim() also drops a byte-order mark.
  const text = line.trim();
  const source = `${file}, line ${number}`;
  return text === "" ? undefined : { value: parseJson(text, source), source };
}
