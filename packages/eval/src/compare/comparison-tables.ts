import { sum } from "d3-array";
import { count, intervalText, percent, points } from "../score/formats/figures.js";
import { readCount, spanText } from "../score/formats/judgment-tables.js";
import type { TextTable } from "../score/formats/text-table.js";
import type { Scores } from "../score/scores.js";
import type { ComparedRun, Comparison, MeasureScore } from "./comparison.js";

/** A heading, and the text under it for one run. */
type Column = [heading: string, cell: (run: ComparedRun) => string | undefined | false];

const ABSENT = "–";
const BREAKDOWNS = {
  "pairs/pairKind/": "Pair accuracy by kind of pair",
  "pairs/level/": "Pair accuracy by level",
  "overall/rung/": "Accuracy by rung",
};

export const LEGEND =
  "Intervals are 95%, over videos or contrast families. SD is the standard deviation over repeats. A gain is over the same model's first condition, on what both answered. SD and gain are in percentage points. N counts pairs or questions, and Blind is the look-up that never sees a video";

/** Every table has a row for each model and condition. A column that no run fills is left out, and so is such a table. */
export function comparisonTables({ dataset, measures, runs }: Comparison): TextTable[] {
  const table = (title: string, columns: Column[]): TextTable[] => {
    const filled = columns.filter(([, cell]) => runs.some(cell));
    if (filled.length === 0) return [];
    const conditions = runs.some(({ condition }) => condition) ? ["Condition"] : [];
    const rows = runs.map((run, place) => [
      run.model === runs[place - 1]?.model ? "" : run.model,
      ...conditions.map(() => run.condition),
      ...filled.map(([, cell]) => cell(run) || ABSENT),
    ]);
    const header = ["Model", ...conditions, ...filled.map(([heading]) => heading)];
    return [{ title: `${title}: ${dataset}`, header, rows, labels: 1 + conditions.length }];
  };
  const parts = (prefix: string): Column[] =>
    measures.flatMap(({ key, label }) => (key.startsWith(prefix) ? [[label, of(key, withInterval)]] : []));
  const tasks = (kind: "ratings" | "choices"): string[] => [
    ...new Set(runs.flatMap(({ repeats }) => repeats.flatMap((scores) => Object.keys(scores[kind])))),
  ];
  return [
    ...measures.flatMap(({ key, label }) => (key.includes("/") ? [] : table(label, headlineColumns(key)))),
    ...Object.entries(BREAKDOWNS).flatMap(([prefix, title]) => table(title, parts(prefix))),
    ...tasks("ratings").flatMap((task) => table(`Ratings of ${task}`, ratingColumns(task))),
    ...tasks("choices").flatMap((task) => table(`Choices of ${task}`, choiceColumns(task))),
    ...table("Replies", REPLY_COLUMNS),
  ];
}

function of(key: string, text: (figure: MeasureScore) => string | undefined | false): Column[1] {
  return ({ figures: { [key]: figure } }) => figure && text(figure);
}

function withInterval({ accuracy, interval }: MeasureScore): string {
  return `${percent(accuracy, 1)}${interval ? ` (${intervalText(interval)})` : ""}`;
}

function headlineColumns(key: string): Column[] {
  const blind = ({ repeats }: ComparedRun): string | undefined => {
    if (key !== "pairs" && key !== "overall") return undefined;
    const total = sum(repeats, ({ blind }) => blind[key]?.total);
    return total > 0 ? percent(sum(repeats, ({ blind }) => blind[key]?.correct) / total, 1) : undefined;
  };
  return [
    ["Score", of(key, ({ accuracy }) => percent(accuracy, 1))],
    ["Interval", of(key, ({ interval }) => intervalText(interval))],
    ["SD", of(key, ({ spread }) => spread !== null && (spread * 100).toFixed(1))],
    ["N", of(key, ({ total }) => count(total))],
    ["Blind", blind],
    ["Gain", of(key, ({ gain }) => gain && points(gain.difference))],
    ["Its interval", of(key, ({ gain }) => gain?.interval?.map(points).join(" to "))],
  ];
}

/** A correlation has no sum over repeats, so a task's figures are listed for each repeat. */
function eachRepeat<T>(pick: (scores: Scores) => T | undefined): (text: (own: T) => string | undefined) => Column[1] {
  return (text) =>
    ({ repeats }) => {
      const present = repeats.map(pick).filter((own) => own !== undefined);
      return present.map((own) => text(own) || ABSENT).join("; ");
    };
}

function ratingColumns(task: string): Column[] {
  const each = eachRepeat(({ ratings }) => ratings[task]);
  return [
    ["r", each(({ r }) => r?.toFixed(2))],
    ["Interval", each(({ interval }) => spanText(interval))],
    ["RMSE", each(({ rmse }) => rmse?.toFixed(1))],
    ["Read", each(readCount)],
  ];
}

function choiceColumns(task: string): Column[] {
  const each = eachRepeat(({ choices }) => choices[task]);
  return [
    ["Agreement", each(({ agreement }) => percent(agreement, 1))],
    ["Interval", each(({ interval }) => intervalText(interval))],
    ["Read", each(readCount)],
  ];
}

const summed =
  (value: (scores: Scores) => number): Column[1] =>
  ({ repeats }) =>
    count(sum(repeats, value));

/** What may explain a low score, over all repeats. */
const REPLY_COLUMNS: Column[] = [
  ["Repeats", summed(() => 1)],
  ["Marked", summed(({ overall }) => overall.total)],
  ["Unread", summed(({ unread }) => unread)],
  ["Refused", summed(({ refusals }) => refusals)],
  ["Cut short", summed(({ truncated }) => truncated)],
  ["Out of scope", summed(({ outOfScope }) => outOfScope)],
  ["Failed or missing", summed(({ errors, missing }) => errors + missing)],
];
