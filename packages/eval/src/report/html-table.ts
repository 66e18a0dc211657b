import type { Interval } from "../score/cluster-interval.js";
import { count, intervalText, percent } from "../score/formats/figures.js";
import { type Content, type Html, html } from "./html.js";

/** `kind` is the class of its cells. */
type Styled = { name: string; kind: string };

export const table = (head: Content, body: Content): Html =>
  html`<div class="scroll"><table><thead><tr>${head}</tr></thead>${body}</table></div>`;
export const columnHeads = (columns: readonly Styled[]): Html[] =>
  columns.map(({ name, kind }) => html`<th scope="col" class="${kind}">${breakable(name)}</th>`);
/** A long model's name would otherwise push the figures below it off a phone's screen. */
const breakable = (name: string): Content => name.split(/(?<=[:/_])/).map((part, at) => [at > 0 && html`<wbr>`, part]);

export function shareCell(
  { kind }: Styled,
  share: number | undefined,
  total?: number,
  interval: Interval | null = null,
): Html {
  if (share === undefined) return html`<td class="${kind}">–</td>`;
  return html`<td class="${kind}">${percent(share)}<small>${intervalText(interval)}</small><small>of ${count(total ?? 0)}</small></td>`;
}
