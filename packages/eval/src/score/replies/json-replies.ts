import { type JsonLine, parseJson, parseJsonLines } from "@hvcr/files";
import { isRecord } from "../../json-values.js";
import { type FileReplies, fieldName, ID_FIELDS, replyColumn } from "./reply-column.js";
import { hasOwnForm, replyOfRow } from "./reply-of-row.js";

/** Reads JSON Lines, a JSON array of rows, an object that holds such an array, or an object from ids to replies. */
export function jsonReplies(text: string, file: string, wanted?: string): FileReplies {
  const rows = jsonRows(text, file);
  const names = rows.flatMap(({ value }) => (isRecord(value) && !hasOwnForm(value) ? Object.keys(value) : []));
  const column = names.length > 0 ? replyColumn([...new Set(names)], file, wanted) : undefined;
  return { replies: rows.map(({ value, source }) => replyOfRow(value, source, column)), column };
}

function jsonRows(text: string, file: string): JsonLine[] {
  let whole: unknown;
  try {
    whole = parseJson(text, file);
  } catch (error) {
    // A first line that is not a whole object means that the file is one JSON value, and a broken one.
    if (!/^\s*\{.*\}[ \t,]*$/m.test(text.trimStart().split("\n", 1)[0] ?? "")) throw error;
    return parseJsonLines(text, file);
  }
  return rowsOf(whole).map((value, index) => ({ value, source: `${file}, row ${index + 1}` }));
}

function rowsOf(value: unknown): unknown[] {
  if (!isRecord(value)) return [value].flat();
  if ("filtered_resps" in value || Object.keys(value).some((name) => ID_FIELDS.includes(fieldName(name))))
    return [value];
  const [rows, ...others] = Object.values(value).filter((field) => Array.isArray(field) && isRecord(field[0]));
  if (Array.isArray(rows) && others.length === 0) return rows;
  return Object.entries(value).map(([id, reply]) => (isRecord(reply) ? { id, ...reply } : { id, reply }));
}
