import { createHash, type Hash } from "node:crypto";
import { type FolderWriter, formatJsonLines } from "@hvcr/files";
import type { Part } from "@hvcr/schemas";
import type { Table } from "./publication.js";

/** Appends rows to an export's files of JSON Lines, and keeps what its metadata must say of each. */
export class TableWriter {
  readonly #open = new Map<string, Omit<Table, "sha256"> & { hash: Hash }>();

  constructor(private readonly files: FolderWriter) {}

  async append(kind: Table["kind"], split: Part, rows: readonly Record<string, unknown>[]): Promise<void> {
    const path = kind === "questions" ? `${split}/metadata.jsonl` : `${kind}/${split}.jsonl`;
    const table = this.#open.get(path) ?? {
      path,
      split,
      kind,
      rows: 0,
      example: rows[0] ?? {},
      hash: createHash("sha256"),
    };
    this.#open.set(path, table);
    const text = formatJsonLines(rows);
    table.rows += rows.length;
    table.hash.update(text);
    await this.files.append(path, text);
  }

  finish(): Table[] {
    const tables = [...this.#open.values()].map(({ hash, ...table }) => ({ ...table, sha256: hash.digest("hex") }));
    return tables.sort((a, b) => (a.path < b.path ? -1 : 1));
  }
}
