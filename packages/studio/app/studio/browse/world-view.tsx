import type { LookName } from "@hvcr/renderer";
import type { Trajectory } from "@hvcr/schemas";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Notice } from "../../shared/notice.js";
import { warnOnLeaving } from "../leave-warning.js";
import { useApi } from "../loaded.js";
import { OrbitView } from "./orbit-view.js";

interface Props {
  videoId: string;
  /** 0 is the factual one. */
  world: number;
  /** The address of a trajectory to draw in place of that world's own. */
  source?: string;
  name: ReactNode;
  frame: number;
  look?: LookName;
}

/** One world, drawn live. */
export function WorldView({ videoId, world, source, name, frame, look }: Props): ReactNode {
  const { data: trajectory, error } = useApi<Trajectory>(source ?? `api/videos/${videoId}/worlds/${world}`);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<OrbitView>();
  const [failure, setFailure] = useState<Error>();
  const [saving, setSaving] = useState<number>();
  const saved = useRef(Promise.resolve());

  useEffect(() => {
    try {
      const created = new OrbitView(canvas.current as HTMLCanvasElement, look);
      setView(created);
      // A save draws its frames with this view, so the view outlives the page until that is done.
      return () => void saved.current.then(() => created.dispose());
    } catch {
      return setFailure(new Error("This browser cannot draw with WebGL."));
    }
  }, [look]);
  useEffect(() => {
    if (trajectory && saving === undefined) view?.show(trajectory, frame);
  }, [view, trajectory, frame, saving]);

  function save(): void {
    if (!view || !trajectory) return;
    const stopWarning = warnOnLeaving();
    setSaving(0);
    setFailure(undefined);
    saved.current = import("./save-mp4.js")
      .then(({ saveMp4 }) =>
        saveMp4(
          `${videoId}-${source ? "imagined" : "world"}-${world}.mp4`,
          trajectory,
          (at) => view.snapshot(trajectory, at),
          setSaving,
        ),
      )
      .catch(setFailure)
      .finally(() => {
        stopWarning();
        setSaving(undefined);
      });
  }

  const busy = saving !== undefined;
  const problem = error ?? failure;
  return (
    <figure>
      <canvas
        ref={canvas}
        tabIndex={0}
        inert={busy}
        // Until the world arrives, the canvas holds the one before it.
        aria-busy={!trajectory && !busy}
        aria-label="The simulated world. Drag to orbit."
        title="Drag to orbit, and scroll to zoom"
      />
      {problem && <Notice failed title={problem.message} />}
      <figcaption className="row muted">
        <span className="row name">{name}</span>
        <button type="button" disabled={busy} onClick={() => view?.resetCamera()}>
          Reset view
        </button>
        <button type="button" disabled={busy || !view || !trajectory} onClick={save}>
          {saving === undefined ? "Save MP4" : `Saving ${Math.round(saving * 100)}%`}
        </button>
      </figcaption>
    </figure>
  );
}
