import type { Assignment, Explanation } from "@hvcr/causal-model";
import type { CauseListing } from "../cause-listing.js";
import { table } from "./text.js";

const MOST_ROWS = 200;

interface Column {
  title: string;
  /** By the row's name. */
  cells: Map<string, string>;
  /** For the other rows. */
  otherwise: string;
}

/** A row for each event or set of events that some definition calls a cause, and a column for each definition. */
export function describeCauses({ causes, responsibility, strengths, unknown, limited }: CauseListing): string {
  const isPartial = (column: string): boolean => column in unknown || limited.includes(column);
  const column = <T extends { cause: Assignment }>(
    title: string,
    entries: T[],
    cell: (entry: T) => string,
    otherwise: string,
  ): Column[] =>
    entries.length > 0
      ? [{ title, cells: new Map(entries.map((entry) => [nameOf(entry.cause), cell(entry)])), otherwise }]
      : [];
  const verdicts = Object.entries(causes).map(
    ([title, found]): Column => ({
      title,
      cells: new Map(found.map((cause) => [nameOf(cause), "yes"])),
      otherwise: isPartial(title) ? "?" : "-",
    }),
  );
  const columns = [
    ...verdicts,
    ...column(
      "responsibility",
      responsibility,
      ({ degree }) => (degree === 1 ? "1" : `1/${Math.round(1 / degree)}`),
      isPartial("hp-updated") || isPartial("responsibility") ? "?" : "0",
    ),
    ...column("strength-ns", strengths, ({ ns }) => ns?.toFixed(2) ?? "n/a", ""),
    ...column("strength-ces", strengths, ({ ces }) => ces?.toFixed(2) ?? "n/a", ""),
  ];
  const size = (row: string): number => row.split(" & ").length;
  const rows = [...new Set(verdicts.flatMap(({ cells }) => [...cells.keys()]))].sort((a, b) => size(a) - size(b));
  const hasGaps = verdicts.some(({ title }) => isPartial(title));
  return [
    shortTable(
      ["", ...columns.map(({ title }) => title)],
      rows.map((row) => [row, ...columns.map(({ cells, otherwise }) => cells.get(row) ?? otherwise)]),
      hasGaps ? "(none found)" : "(none)",
    ),
    ...(hasGaps
      ? [
          `The search stopped early for ${Object.keys(causes).filter(isPartial).join(", ")}, so there may be more causes.`,
        ]
      : []),
  ].join("\n");
}

export function describeExplanations(explanations: readonly Explanation[]): string {
  const rows = explanations.map(({ events, goodness, probability }) => [
    nameOf(events),
    goodness.toFixed(3),
    probability.toFixed(3),
  ]);
  return shortTable(["", "goodness", "probability"], rows, "(none)");
}

function shortTable(head: string[], rows: string[][], whenEmpty: string): string {
  const shown = table([head, ...(rows.length > 0 ? rows.slice(0, MOST_ROWS) : [[whenEmpty]])]);
  return rows.length > MOST_ROWS ? `${shown}\n… and ${rows.length - MOST_ROWS} more; --json gives them all` : shown;
}

function nameOf(events: Assignment): string {
  return Object.entries(events)
    .map((event) => event.join("="))
    .join(" & ");
}
