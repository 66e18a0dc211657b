import { isControl, type Question, type Reply } from "@hvcr/schemas";
import { breakdownsOf } from "../score/breakdowns.js";
import { type Cell, cellOf, cellsBy } from "../score/cell.js";
import { markPairs } from "../score/contrast-scores.js";
import { type Grade, gradeReplies } from "../score/grade-replies.js";
import { titleCase } from "../score/table-layout.js";
import { legend } from "./charts.js";
import type { Column } from "./columns.js";
import { type Html, html } from "./html.js";
import { columnHeads, shareCell, table } from "./html-table.js";
import { levelChart, type Series } from "./level-chart.js";

/** The replies of learners that take shortcuts, by the learner's name. */
export type FloorReplies = Record<string, Reply[]>;

/** A run of this model shows what the pixels suffice for. */
const CEILING = "baseline:solver";
const FLOOR_COLOR = "#757d89";
/** The key of the cell that holds every group. */
const ALL = "";

/** Every run between the best shortcut and the solver, for each level, or for each scenario where there are no levels. */
export async function floorAndCeiling(
  columns: readonly Column[],
  all: readonly Question[],
  trainFloor: () => Promise<FloorReplies>,
): Promise<Html | undefined> {
  const runs = columns.filter(({ kind }) => kind === "run");
  const isCeiling = ({ settings }: Column): boolean => settings?.model === CEILING;
  // The three are comparable only on questions that the floor's learners and the solver both take on.
  const declined = new Set(runs.filter(isCeiling).flatMap(({ outOfScope }) => outOfScope));
  const compared = new Set(
    runs
      .flatMap(({ questions }) => questions)
      .filter((each) => each.pairKind === "reasoning" && each.format === "yes_no")
      .filter((each) => !isControl(each) && !declined.has(each)),
  );
  if (compared.size === 0) return undefined;
  const { level } = breakdownsOf([...compared]);
  const byLevel = level.groups.length > 0;
  const groups = byLevel ? level.groups : [...new Set([...compared].map(({ scenario }) => scenario))].sort();
  const cellsOf = (grades: readonly Grade[]): Series["cells"] => {
    const pairs = markPairs(
      grades.filter(({ question }) => compared.has(question)),
      "pairId",
    );
    const cells = cellsBy(pairs, byLevel ? level.groupOf : ({ scenario }) => scenario);
    return { ...cells, [ALL]: pairs.length > 0 ? cellOf(pairs) : undefined };
  };

  const floor = await trainFloor();
  const learners = Object.values(floor).map((replies) => cellsOf(gradeReplies(all, replies).grades));
  const best = (group: string): Cell | undefined =>
    learners.flatMap((cells) => cells[group] ?? []).sort((a, b) => b.accuracy - a.accuracy)[0];
  const floorCells = Object.fromEntries([...groups, ALL].map((group) => [group, best(group)]));
  const seriesOf = (run: Column): Series =>
    isCeiling(run)
      ? { name: `ceiling: ${run.name}`, kind: "ceiling", color: run.color, cells: cellsOf(run.grades) }
      : { name: run.name, kind: "run", color: run.color, cells: cellsOf(run.grades) };
  const series: Series[] = [
    ...(best(ALL)
      ? [{ name: "floor: best shortcut", kind: "floor", color: FLOOR_COLOR, cells: floorCells } as const]
      : []),
    ...runs.filter((run) => !isCeiling(run)).map(seriesOf),
    ...runs.filter(isCeiling).map(seriesOf),
  ];

  const rows = [...groups, ALL].map((group) => {
    const label = group === ALL ? "All" : byLevel ? `Level ${group}` : titleCase(group);
    const cells = series.map((each) =>
      shareCell(each, each.cells[group]?.accuracy, each.cells[group]?.total, each.cells[group]?.interval),
    );
    return html`<tr><th scope="row">${label}</th>${cells}</tr>`;
  });
  const notes = [
    `Pair accuracy on yes/no reasoning pairs${declined.size > 0 ? " within the solver's scope" : ""}. A coin gets 25%.`,
    best(ALL) &&
      `In each row the floor is the best of these cross-validated learners: ${Object.keys(floor).join(", ")}.`,
    runs.some(isCeiling)
      ? "The ceiling is a solver that sees only the frames."
      : `For the ceiling, add a run of ${CEILING} to this report.`,
  ];
  return html`<h2>Between the floor and the ceiling</h2>
<p class="note">${notes.filter(Boolean).join(" ")}</p>
${byLevel && legend(series)}
<div class="charts">${byLevel && levelChart("Pair accuracy by level", groups, series)}${table([html`<td></td>`, columnHeads(series)], html`<tbody>${rows}</tbody>`)}</div>`;
}
