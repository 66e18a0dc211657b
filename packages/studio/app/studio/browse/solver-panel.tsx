import { type ReactNode, useState } from "react";
import type { SolvedQuestion, SolverDetail } from "../../../src/studio/browse/solver-api.js";
import { Loaded, useApi } from "../loaded.js";
import { ImaginedBesideTruth } from "./imagined-beside-truth.js";
import { SolverPicture } from "./solver-picture.js";
import { WorldButton } from "./world-button.js";

/** How the solver reads a video. That takes a few seconds, so it waits to be asked. */
export function SolverPanel({ videoId }: { videoId: string }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const solved = useApi<SolverDetail>(isAsked ? `api/videos/${encodeURIComponent(videoId)}/solver` : null);
  return (
    <section className="panel stack solver" aria-label="Solver">
      <div className="row">
        <h2>The solver</h2>
        <span className="muted">sees only the frames that a model gets</span>
        {!isAsked && (
          <button type="button" className="far" onClick={() => setAsked(true)}>
            Ask the solver
          </button>
        )}
      </div>
      {isAsked && <Loaded from={solved}>{(detail) => <Explanation {...detail} videoId={videoId} />}</Loaded>}
    </section>
  );
}

function Explanation({ videoId, picture, reading, questions }: SolverDetail & { videoId: string }): ReactNode {
  const hardest = questions.findIndex(({ reply, answer, confidence }) => reply !== answer || confidence < 1);
  const [chosen, setChosen] = useState({ question: Math.max(0, hardest), world: 0 });
  const shown = questions[chosen.question];
  if (!shown) return null;
  const { paths = [], played } = shown.worlds[chosen.world] ?? {};
  const right = questions.filter(({ reply, answer }) => reply === answer).length;
  return (
    <>
      {reading && <SolverPicture {...reading} picture={picture} paths={paths} />}
      <p className="muted">
        {reading?.caption} It gets {right} of {questions.length} questions right.
      </p>
      <select
        aria-label="Question"
        value={chosen.question}
        onChange={({ target }) => setChosen({ question: Number(target.value), world: 0 })}
      >
        {questions.map(({ id, question, reply, answer }, place) => (
          <option key={id} value={place}>
            {reply === answer ? "✓" : "✗"} {place + 1}. {question}
          </option>
        ))}
      </select>
      <p>{shown.question}</p>
      <SolverAnswer {...shown} />
      <fieldset className="worlds" aria-label="Imagined world">
        {shown.worlds.map(({ name, outcome }, world) => (
          <WorldButton
            key={name}
            name={name}
            outcome={outcome}
            isChosen={world === chosen.world}
            onClick={() => setChosen({ ...chosen, world })}
          />
        ))}
      </fieldset>
      {played && <ImaginedBesideTruth videoId={videoId} {...played} />}
    </>
  );
}

function SolverAnswer({ reply, answer, confidence, doubt }: SolvedQuestion): ReactNode {
  return (
    <div className="row">
      <span className={reply === answer ? "tag good" : "tag bad"}>Solver: {reply ?? "cannot tell"}</span>
      <span className="tag">Answer: {answer}</span>
      <span className="muted">
        {doubt ? `A guess: ${doubt}.` : `${Math.round(100 * confidence)}% of its fits agree.`}
      </span>
    </div>
  );
}
