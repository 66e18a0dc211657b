import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Notice } from "../shared/notice.js";
import { Consent } from "./consent.js";
import { linkedId, participantId, startAsSomeoneElse } from "./participant-id.js";
import { Session } from "./session.js";
import { useStudy } from "./use-study.js";
import "./study.css";

function Study({ participant }: { participant: string }): ReactNode {
  const { state, failure, wasBehind, load, consent, answer } = useStudy(participant);
  if (!state) {
    if (!failure) return <Notice title="Loading…" />;
    return (
      <Notice failed title={failure.message}>
        <button type="button" onClick={load}>
          Try again
        </button>
      </Notice>
    );
  }
  if (state.stage === "consent") return <Consent {...state} onAgree={consent} />;
  return (
    <>
      {wasBehind && <Notice title="You had already answered that question in another tab, and that answer stands." />}
      {state.stage === "questions" ? (
        <Session {...state} participant={participant} onAnswer={answer} />
      ) : (
        <section className="panel">
          <h1>Thank you</h1>
          <p>All your answers are saved. If you came from Prolific, enter this completion code there:</p>
          <p className="code">{state.completionCode}</p>
          <p>To have your answers deleted, give your participant id to the researcher who invited you.</p>
        </section>
      )}
      <footer className="row muted">
        Your participant id is {participant}.
        {linkedId === null && (
          <button
            type="button"
            onClick={() => confirm("Start the study afresh, as another person?") && startAsSomeoneElse(participant)}
          >
            I am someone else
          </button>
        )}
      </footer>
    </>
  );
}

// The second click of a double click would land on whatever the first has brought up.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

createRoot(document.getElementById("root") as HTMLElement).render(<Study participant={participantId()} />);
