import { type ReactNode, useState } from "react";
import { TrialView } from "../trial-view.js";
import { LESSONS, type Lesson, withWindow } from "./lessons.js";

interface Props {
  place: number;
  hasReal: boolean;
  onDone(): void;
}

/** One lesson, on the same page as a question. A wrong answer is explained, and can be tried again. */
export function Training({ place, hasReal, onDone }: Props): ReactNode {
  const lesson = (hasReal ? LESSONS.map(withWindow) : LESSONS)[place] as Lesson;
  const [tried, setTried] = useState<{ place: number; right: boolean }>();
  const right = tried?.place === place ? tried.right : undefined;
  const isSolved = lesson.isWorked || right;
  const next = place + 1 < LESSONS.length ? "Continue" : "Begin the study";
  const verdict = right === undefined ? "" : right ? "Right. " : "Not quite. ";
  return (
    <>
      <div className="row">
        <h2>{lesson.title}</h2>
        <span className="muted">This is not scored.</span>
      </div>
      <TrialView
        key={lesson.video}
        step={{ ...lesson, number: place }}
        settled={isSolved ? lesson.answer : undefined}
        action={isSolved ? next : "Check"}
        onAnswer={async ({ chosen }) =>
          isSolved ? onDone() : setTried({ place, right: String(chosen.toSorted()) === String(lesson.answer) })
        }
      >
        {(isSolved || right === false) && (
          <p className={right === false ? "warning" : "reason"} role="status">
            <strong>{verdict}</strong>
            {lesson.reason}
            {right === false && " Please change your answer, and check again."}
          </p>
        )}
      </TrialView>
    </>
  );
}
