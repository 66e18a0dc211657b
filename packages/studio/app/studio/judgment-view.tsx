import { expectedRating, optionLetter, type Question, type Scale, withoutInstructions } from "@hvcr/schemas";
import { groups, mean, rollups } from "d3-array";
import type { ReactNode } from "react";
import type { RunReply } from "../../src/studio/browse/api.js";
import { counted } from "../shared/counted.js";
import "./judgment-view.css";

export type JudgmentFields = Pick<Question, "format" | "task" | "scale" | "human" | "predicted">;

interface Props extends Partial<JudgmentFields>, Pick<Question, "question" | "options" | "basis"> {
  replies?: RunReply[];
}

const BINS = 20;

/** A rating or a single choice: what people said, or are predicted to say, and each run's reply beside that. */
export function JudgmentView({ replies = [], ...shown }: Props): ReactNode {
  const { question, options, basis, task, scale, human } = shown;
  const [asked, expected] = [withoutInstructions(shown), expectedRating(shown)];
  return (
    <article className="question">
      <p title={question}>{asked}</p>
      {scale && human && <Histogram scale={scale} ratings={Object.values(human.responses)} />}
      {human && "shares" in human && (
        <ol type="A">
          {options.map((option, place) => (
            <li key={option}>
              {option} <strong>{Math.round(100 * (human.shares[place] ?? 0))}%</strong>
            </li>
          ))}
        </ol>
      )}
      <div className="row">
        {expected !== undefined && <span className="tag good">Mean {expected.toFixed(1)}</span>}
        <span className="tag">{human ? `${human.n} people` : basis}</span>
        <span className="muted">{task}</span>
      </div>
      {groups(replies, ({ run }) => run).map(([run, own]) => (
        <details key={run}>
          <summary>
            {run}: {summaryOf(own, scale !== undefined)}
          </summary>
          <pre>{own.map(({ participant, text }) => (participant ? `${participant}: ${text}` : text)).join("\n")}</pre>
        </details>
      ))}
    </article>
  );
}

function summaryOf(replies: readonly RunReply[], isRating: boolean): string {
  const values = replies.flatMap(({ value }) => value ?? []);
  if (values.length === 0) return replies[0]?.outcome === "failed" ? "the call failed" : "no answer could be read";
  if (!isRating) return values.map(optionLetter).sort().join(" ");
  if (values.length === 1) return String(values[0]);
  return `${mean(values)?.toFixed(1)}, the mean of ${counted(values.length, "rating")}`;
}

function Histogram({ scale: { min, max }, ratings }: { scale: Scale; ratings: number[] }): ReactNode {
  const binOf = (rating: number): number => Math.min(BINS - 1, Math.floor((BINS * (rating - min)) / (max - min)));
  const bins = rollups(ratings, ({ length }) => length, binOf);
  const most = Math.max(...bins.map(([, count]) => count));
  return (
    <div className="histogram muted">
      {min}
      <svg viewBox={`0 0 ${BINS} ${most}`} preserveAspectRatio="none" role="img" aria-label="People's ratings">
        {bins.map(([at, count]) => (
          <rect key={at} x={at + 0.05} y={most - count} width={0.9} height={count} />
        ))}
      </svg>
      {max}
    </div>
  );
}
