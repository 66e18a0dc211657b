import { intervalText, percent } from "../score/formats/figures.js";
import { decimal, readCount, spanText } from "../score/formats/judgment-tables.js";
import type { Column } from "./columns.js";
import { type Html, html } from "./html.js";
import { columnHeads, table } from "./html-table.js";

/** One task's scores, with the runs side by side. */
export function judgmentTable(task: string, runs: readonly Column[]): Html {
  const cell = (text?: string, interval?: string): Html => html`<td>${text ?? "–"}<small>${interval}</small></td>`;
  const rows = new Map<string, Html[]>();
  for (const [at, { scores }] of runs.entries()) {
    const [rating, choice] = [scores.ratings[task], scores.choices[task]];
    const cells = {
      ...(rating && {
        "Correlation, r": cell(decimal(rating.r), spanText(rating.interval)),
        "Error, RMSE": cell(decimal(rating.rmse, 1), spanText(rating.rmseInterval, 1)),
        "Ceiling of r": cell(rating.ceiling?.toFixed(2)),
        "One person's r": cell(rating.onePerson?.toFixed(2)),
      }),
      ...(choice && {
        Agreement: cell(percent(choice.agreement), intervalText(choice.interval)),
        Ceiling: cell(percent(choice.ceiling)),
        "One person": cell(percent(choice.onePerson)),
        Chance: cell(percent(choice.chance)),
      }),
    };
    const counts = rating ?? choice;
    const read = cell(counts ? readCount(counts) : "no replies");
    for (const [label, own] of Object.entries({ ...cells, Read: read }))
      rows.set(label, (rows.get(label) ?? runs.map(() => cell())).with(at, own));
  }
  const lines = [...rows].map(([label, cells]) => html`<tr><th scope="row">${label}</th>${cells}</tr>`);
  return table([html`<td></td>`, columnHeads(runs)], html`<tbody>${lines}</tbody>`);
}
