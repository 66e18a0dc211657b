import type { Scores } from "../scores.js";
import { count, intervalText, percent } from "./figures.js";
import { headlines } from "./headlines.js";
import { judgmentNotes, judgmentTables } from "./judgment-tables.js";
import { escapeLatex, latexComment, latexTable } from "./latex-table.js";
import { scoreTables, textTable } from "./score-tables.js";
import { scoresCsv } from "./scores-csv.js";
import { escapeMarkdown, markdownTable, plainTable } from "./text-table.js";

export type ScoreFormat = "table" | "markdown" | "csv" | "latex";

/**
 * Scores as text: the breakdowns of the paper's Tables 2 and 3, after those of any set questions and pairs.
 * Every format says so when the run is incomplete. `notes` go below the figures, except in CSV.
 *
 * @example
 * console.log(formatScores(scoreReplies(questions, replies)));
 */
export function formatScores(scores: Scores, format: ScoreFormat = "table", notes: readonly string[] = []): string {
  if (format === "csv") return scoresCsv(scores);
  const tables = [...scoreTables(scores).map(textTable), ...judgmentTables(scores)];
  const warning = incompleteWarning(scores);
  const summary = (style: (line: string) => string): string =>
    [...summaryLines(scores), ...notes].map(style).join("\n");
  const blocks = {
    // In a terminal, the last lines are the ones that stay in sight.
    table: () => [...tables.map(plainTable), summary(String), warning],
    markdown: () => [
      warning && `**${warning}**`,
      summary((line) => `- ${escapeMarkdown(line)}`),
      ...tables.map(markdownTable),
    ],
    latex: () => [warning && `\\textbf{${escapeLatex(warning)}}`, summary(latexComment), ...tables.map(latexTable)],
  }[format]();
  return blocks.filter(Boolean).join("\n\n");
}

export function incompleteWarning(scores: Pick<Scores, "errors" | "missing" | "atWorst">): string | undefined {
  const { errors, missing, atWorst } = scores;
  if (errors + missing === 0) return undefined;
  const sets = atWorst?.sets ? `, and set accuracy ${percent(atWorst.sets.accuracy)}` : "";
  const pairs = atWorst?.pairs ? `, and pair accuracy ${percent(atWorst.pairs.accuracy)}` : "";
  const worst = atWorst
    ? ` Counted as wrong, they leave an accuracy at worst of ${percent(atWorst.overall.accuracy)}${sets}${pairs}.`
    : "";
  return `INCOMPLETE: ${count(errors)} failed and ${count(missing)} missing. Those questions are left out of every total.${worst}`;
}

function summaryLines(scores: Scores): string[] {
  const lines = headlines(scores).map(({ key, label, share, interval, ...counts }) => {
    const spread = interval ? `; 95% interval ${intervalText(interval)}` : "";
    // Chance is an expectation, so no whole count would agree with it.
    if (key.endsWith("/chance")) return `${label}: ${percent(share)}`;
    return `${label}: ${percent(share)} (${count(counts.count)} of ${count(counts.total)}${spread})`;
  });
  if (scores.truncated) lines.push(`Replies cut short by the token limit: ${count(scores.truncated)}`);
  if (scores.participants) lines.push(`Participants: ${count(scores.participants)}`);
  return [...lines, ...judgmentNotes(scores)];
}
