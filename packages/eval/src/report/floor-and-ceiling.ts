import type { Dataset } from "@hvcr/dataset";
import { isControl, isSetQuestion, type Question } from "@hvcr/schemas";
import { greatest } from "d3-array";
import type { CompareOptions } from "../compare/compare-runs.js";
import { groupBy } from "../group-by.js";
import { chanceOf } from "../score/baselines/chance.js";
import { breakdownsOf, levelLabel } from "../score/breakdowns.js";
import { CEILING, handicapOf } from "../score/ceiling.js";
import { type Cell, cellOf, cellsBy, type Mark } from "../score/cell.js";
import { type Answered, markPairs } from "../score/contrast-scores.js";
import { percent, titleCase } from "../score/formats/figures.js";
import { gradeReplies } from "../score/grade-replies.js";
import { legend } from "./charts.js";
import type { Column } from "./columns.js";
import { type Content, type Html, html } from "./html.js";
import { columnHeads, shareCell, table } from "./html-table.js";
import { levelChart, type Series } from "./level-chart.js";

/** An accuracy that cannot be had by guessing. */
interface Headline {
  label: string;
  /** What it is the share of. */
  of: string;
  counts(question: Question): boolean;
  marksOf(grades: readonly Answered[]): readonly Mark[];
}

const HEADLINES: Headline[] = [
  { label: "Set accuracy", of: "set questions", counts: isSetQuestion, marksOf: (grades) => grades },
  {
    label: "Pair accuracy",
    of: "yes/no reasoning pairs",
    counts: (each) => each.pairKind === "reasoning" && each.format === "yes_no" && !isControl(each),
    marksOf: (grades) => markPairs(grades, "pairId"),
  },
];

const FLOOR_COLOR = "#757d89";
/** The key of the cell that holds every group. */
const ALL = "";

/** For each headline that the data has: every run between the best shortcut and the solver. */
export async function floorAndCeiling(
  dataset: Dataset,
  columns: readonly Column[],
  all: readonly Question[],
  trainFloor: CompareOptions["floor"],
): Promise<Content> {
  const runs = columns.filter(({ kind }) => kind === "run");
  const present = HEADLINES.filter(({ counts }) => runs.some(({ questions }) => questions.some(counts)));
  if (present.length === 0) return undefined;
  const floor = Object.entries((await trainFloor?.(dataset)) ?? {});
  const learners = new Map(floor.map(([name, replies]) => [name, gradeReplies(all, replies).grades]));
  const [solvers, notes]: [Column[], Html[]] = [[], []];
  for (const run of runs) {
    if (run.settings?.model !== CEILING) continue;
    const handicap = await handicapOf(dataset, run.settings, run.questions);
    if (handicap) notes.push(html`<p class="note">${run.name} ${handicap}, so it is no ceiling.</p>`);
    else solvers.push(run);
  }
  const sections = present.map((headline) => section(headline, columns, solvers, learners));
  return html`<h2>Between the floor and the ceiling</h2>${notes}${sections}`;
}

/** It has a row for each level, or for each scenario where there are no levels. */
function section(
  { label, of, counts, marksOf }: Headline,
  columns: readonly Column[],
  solvers: readonly Column[],
  learners: ReadonlyMap<string, readonly Answered[]>,
): Html {
  const ceilings = solvers.filter(({ grades }) => grades.some(({ question }) => counts(question)));
  const runs = columns.filter((column) => column.kind === "run" && !solvers.includes(column));
  // The three are comparable only on questions that the floor's learners and the solver both take on.
  const declined = new Set(ceilings.flatMap(({ outOfScope }) => outOfScope).filter(counts));
  const asked = (columns.at(-1) as Column).grades.filter(({ question }) => counts(question) && !declined.has(question));
  const compared = new Set(asked.map(({ question }) => question));
  const { level } = breakdownsOf([...compared]);
  const groupOf = (question: Question): string => level.groupOf(question) ?? question.scenario;
  const scenarios = new Set([...compared].flatMap((question) => (question.level ? [] : question.scenario)));
  const groups = [...level.groups, ...[...scenarios].sort(), ALL];
  const cellsOf = (grades: readonly Answered[]): Series["cells"] => {
    const marks = marksOf(grades.filter(({ question }) => compared.has(question)));
    return { ...cellsBy(marks, groupOf), [ALL]: marks.length > 0 ? cellOf(marks) : undefined };
  };

  const shortcuts = [...learners]
    .map(([name, grades]) => ({ name, cells: cellsOf(grades) }))
    .filter(({ cells }) => cells[ALL]);
  const best = (group: string): Cell | undefined =>
    greatest(
      shortcuts.flatMap(({ cells }) => cells[group] ?? []),
      ({ accuracy }) => accuracy,
    );
  const floor = Object.fromEntries(groups.map((group) => [group, best(group)]));
  const series: Series[] = [
    ...(floor[ALL] ? [{ name: "floor: best shortcut", kind: "floor", color: FLOOR_COLOR, cells: floor } as const] : []),
    ...runs.map(({ name, color, grades }): Series => ({ name, kind: "run", color, cells: cellsOf(grades) })),
    ...ceilings.map(
      ({ name, color, grades }): Series => ({
        name: `ceiling: ${name}`,
        kind: "ceiling",
        color,
        cells: cellsOf(grades),
      }),
    ),
  ];
  const marks = marksOf(asked);
  const chance = new Map(
    [...groupBy(marks, ({ question }) => groupOf(question))].map(([group, own]) => [group, chanceOf(own)]),
  );
  chance.set(ALL, chanceOf(marks));

  const rows = groups.map((group) => {
    const name = group === ALL ? "All" : scenarios.has(group) ? titleCase(group) : levelLabel(group);
    const cells = series.map((each) =>
      shareCell(each, each.cells[group]?.accuracy, each.cells[group]?.total, each.cells[group]?.interval),
    );
    return html`<tr><th scope="row">${name}</th><td class="floor">${percent(chance.get(group) ?? 0, 1)}</td>${cells}</tr>`;
  });
  const notes = [
    `${label}, on ${of}${declined.size > 0 ? " within the solver's scope" : ""}.`,
    floor[ALL] &&
      `In each row the floor is the best of ${shortcuts.length} shortcuts. Over all rows, that is “${greatest(shortcuts, ({ cells }) => cells[ALL]?.accuracy)?.name}”.`,
    ceilings.length > 0 && "The ceiling is a solver that sees only the frames.",
    solvers.length === 0 && `For the ceiling, add a run of ${CEILING} to this report.`,
  ];
  const heads = columnHeads([{ name: "chance", kind: "floor" }, ...series]);
  const isLadder = level.groups.length > 0 && level.groups.every(Number);
  return html`<p class="note">${notes.filter(Boolean).join(" ")}</p>
${isLadder && legend(series)}
<div class="charts">${isLadder && levelChart(`${label} by level`, level.groups, series, chance)}${table([html`<td></td>`, heads], html`<tbody>${rows}</tbody>`)}</div>`;
}
