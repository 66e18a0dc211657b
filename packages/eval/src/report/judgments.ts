import type { Dataset } from "@hvcr/dataset";
import { isJudgment, type Question, withoutInstructions } from "@hvcr/schemas";
import { groupBy } from "../group-by.js";
import { judgmentNotes } from "../score/formats/judgment-tables.js";
import type { Column } from "./columns.js";
import { frameStrip, shortened } from "./excerpts.js";
import { type Content, type Html, html } from "./html.js";
import { type Compared, compare, scatter } from "./judgment-plot.js";
import { judgmentTable } from "./judgment-table.js";

/** How many clips are listed for each run and task. */
const LISTED = 3;

/** For each task: the runs' scores, a plot of each run against people, and the clips on which they differ most. */
export async function judgmentSections(
  dataset: Dataset,
  columns: readonly Column[],
  maxVideos: number,
): Promise<Content> {
  const runs = columns.filter(({ kind }) => kind === "run");
  const askedOf = new Map(runs.map((run) => [run, inScope(run)]));
  const asked = [...askedOf.values()].flat().filter(isJudgment);
  if (asked.length === 0) return undefined;
  const strips = new Map<string, Content>();
  const strip = async (question: Question): Promise<Content> => {
    if (!strips.has(question.videoId) && strips.size < maxVideos)
      strips.set(question.videoId, await frameStrip(dataset, question));
    return strips.get(question.videoId);
  };

  const sections: Html[] = [];
  for (const [task, [first]] of [...groupBy(asked, ({ task }) => task)].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const shown = runs.filter((run) => askedOf.get(run)?.some((question) => question.task === task));
    const isPredicted = !first?.human;
    const panels: Html[] = [];
    for (const run of shown) {
      const compared = compare(run.judgments.filter(({ question }) => question.task === task));
      if (compared.length === 0) continue;
      const furthest = compared.filter((each) => gap(each) > 0).sort((a, b) => gap(b) - gap(a));
      const clips: Html[] = [];
      for (const { question, words, reply } of furthest.slice(0, LISTED))
        clips.push(
          html`<details><summary>${question.videoId}: ${words}</summary><p>${withoutInstructions(question)}</p><div class="film">${await strip(question)}</div>${reply && html`<pre>${shortened(reply)}</pre>`}</details>`,
        );
      panels.push(
        html`<div class="judged">${scatter(compared, run, first as Question)}<div><strong>${run.name}</strong>${clips.length > 0 && html`<small>The clips on which it differs most from ${isPredicted ? "the prediction" : "people"}</small>`}${clips}</div></div>`,
      );
    }
    sections.push(
      html`<h3>${task}</h3>${isPredicted && html`<p class="note">No person has rated these videos. The standard here is what the counterfactual simulation model predicts of people.</p>`}${judgmentTable(task, shown)}${panels}`,
    );
  }
  const items = await Promise.all([...new Set(asked.map(({ videoId }) => videoId))].map((id) => dataset.item(id)));
  const credits = [...new Set(items.flatMap(({ credit }) => credit ?? []))];
  const notes = runs.flatMap(({ name, scores }) => judgmentNotes(scores).map((note) => `${name}. ${note}.`));
  return html`<h2>Judgments</h2>
<p class="note">These have no right answer. Ratings are scored by their correlation (r) and error (RMSE) against the mean of people's, and choices by the share of people who chose the same. The ceiling of r is how well half the people predict the other half, corrected for the halves' size.</p>
${[...credits, ...notes].map((note) => html`<p class="note">${note}</p>`)}${sections}`;
}

/** A task that a run declined altogether would give it an empty table. */
function inScope({ questions, outOfScope }: Column): Question[] {
  const declined = new Set(outOfScope);
  return questions.filter((question) => !declined.has(question));
}

const gap = ({ given, expected }: Compared): number => Math.abs(given - expected);
