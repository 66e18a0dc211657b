import { FORMAT_VERSION } from "@hvcr/schemas";
import type { ReactNode } from "react";
import useSWR, { type SWRResponse } from "swr";
import type { Findings } from "../../../src/studio/annotation-api.js";
import { counted } from "../../shared/counted.js";
import { request } from "../../shared/request.js";
import { Loaded } from "../loaded.js";
import { QuestionList } from "../question-list.js";
import { asSentence, goToField } from "./fields.js";
import { useForm } from "./form.js";
import { fieldInWords } from "./roles.js";

/** The server's checks of a working copy. The last findings stay up while the next are on their way. */
export function useFindings(name: string, value: unknown): SWRResponse<Findings, Error> {
  return useSWR([name, value], () => request<Findings>("api/annotation/findings", "POST", { name, value }), {
    keepPreviousData: true,
    shouldRetryOnError: false,
  });
}

export function FindingsPanel({ findings }: { findings: SWRResponse<Findings, Error> }): ReactNode {
  const form = useForm();
  const makeDraft = (): void => {
    form.set(["formatVersion"], FORMAT_VERSION);
    form.set(["draft"], true);
  };
  return (
    <Loaded from={findings}>
      {({ problems, review, questions, draft }) => (
        <div className="stack">
          <section id="checks" className="panel" aria-label="Checks" tabIndex={-1}>
            <h2>Checks</h2>
            {problems.length === 0 && <p className="right">All checks pass.</p>}
            {problems.map(({ field, message }) => (
              <button key={field + message} type="button" className="link wrong" onClick={() => goToField(field)}>
                <strong>{fieldInWords(form, field)}.</strong> {asSentence(message)}
              </button>
            ))}
            {review.map(({ message }) => (
              <p key={message} className="muted">
                For review: {message}
              </p>
            ))}
            {problems.length > 0 && (
              <p className="muted">
                {draft
                  ? "This is a draft, so a build leaves it out until it passes. "
                  : "These problems stop a build of the folder. "}
                {!draft && (
                  <button type="button" onClick={makeDraft}>
                    Make it a draft
                  </button>
                )}
              </p>
            )}
          </section>
          <section className="panel" aria-label="Questions">
            <h2>{counted(questions.length, "question")}</h2>
            {questions.length === 0 && <p className="muted">They appear once each event says who does what.</p>}
            <QuestionList questions={questions} />
          </section>
        </div>
      )}
    </Loaded>
  );
}
