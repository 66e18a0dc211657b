import type { ReactNode } from "react";
import { goToField } from "./fields.js";
import { singleClick, textAt, useForm } from "./form.js";
import { fieldInWords } from "./roles.js";
import type { Editing } from "./use-working-copy.js";
import { isSaved, type WorkingCopy } from "./working-copy.js";

/** Stays in view, with all that can stand between the working copy and its file. */
export function SaveBar({ working, editing }: { working: WorkingCopy; editing: Editing }): ReactNode {
  const form = useForm();
  const { busy, failure, resolve, discard, save, saveCopy } = editing;
  const { base, value, conflicts } = working;
  const [firstProblem] = form.problems;
  const saved = isSaved(working);
  // A copy is no help while the server is out of reach.
  const isUnwritable = failure !== undefined && failure.status !== 0;
  return (
    <div className="save-bar">
      {failure && (
        <p role="alert" className="wrong">
          {failure.message} {!saved && "Your changes are kept in this browser."}
        </p>
      )}
      {conflicts.length > 0 && (
        <p role="alert" className="wrong">
          The file has changed on disk in the same places. Choose what to keep, and save again.
        </p>
      )}
      {conflicts.map((path) => (
        <fieldset key={path.join(".")} className="row">
          <legend>{fieldInWords(form, path.join("."))}</legend>
          <button type="button" onClick={singleClick(() => resolve(path, "mine"))}>
            Mine: {textAt(value, path) || "nothing"}
          </button>
          <button type="button" onClick={singleClick(() => resolve(path, "theirs"))}>
            The file's: {textAt(base, path) || "nothing"}
          </button>
        </fieldset>
      ))}
      <div className="row">
        {firstProblem && (
          <button type="button" className="link wrong" onClick={() => goToField(firstProblem.field)}>
            {form.problems.length} to fix
          </button>
        )}
        <span className="muted far" role="status">
          {busy ? "Saving…" : !saved ? "Not saved yet" : !isUnwritable && "Saved"}
        </span>
        {!saved && (
          <button
            type="button"
            disabled={busy}
            onClick={() => confirm("Discard the changes that are not saved?") && discard()}
          >
            Discard
          </button>
        )}
        {(isUnwritable || conflicts.length > 0) && (
          <button type="button" disabled={busy} onClick={singleClick(saveCopy)}>
            Save a copy
          </button>
        )}
        <button type="button" className="primary" disabled={saved || busy || conflicts.length > 0} onClick={save}>
          Save
        </button>
      </div>
    </div>
  );
}
