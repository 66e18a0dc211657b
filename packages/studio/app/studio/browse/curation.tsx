import { createContext, type ReactNode, use, useEffect, useState, useSyncExternalStore } from "react";
import type { Card } from "../../../src/studio/browse/api.js";
import { type CurationStatus, curationStatus } from "../../../src/studio/browse/decisions.js";
import { counted } from "../../shared/counted.js";
import { Notice } from "../../shared/notice.js";
import { useLeaveWarning } from "../leave-warning.js";
import { linkTo } from "../navigation.js";
import { type CurationState, CurationStore } from "./curation-store.js";

const Context = createContext(new CurationStore(""));

/** It stands above the pages, so saving goes on when the curator moves between them. Without a dataset it is idle. */
export function CurationProvider({ dataset, children }: { dataset?: string; children: ReactNode }): ReactNode {
  const [store] = useState(() => new CurationStore(dataset ?? ""));
  useEffect(() => {
    if (!dataset) return;
    const listening = new AbortController();
    // A storage event is another tab's change.
    for (const type of ["focus", "storage", "hashchange"]) addEventListener(type, store.refresh, listening);
    // A tab that has closed may have left changes unsaved.
    addEventListener("focus", store.save, listening);
    store.refresh();
    store.save();
    return () => listening.abort();
  }, [dataset, store]);
  return <Context value={store}>{children}</Context>;
}

export function useCuration(): CurationState & { store: CurationStore } {
  const store = use(Context);
  return { ...useSyncExternalStore(store.subscribe, () => store.state), store };
}

/** Shown on every page for as long as a change cannot be saved. */
export function UnsavedNotice(): ReactNode {
  const { unsaved, failure, store } = useCuration();
  useLeaveWarning(unsaved.length > 0);
  if (!failure) return null;
  return (
    <Notice failed title={`Changes to ${counted(unsaved.length, "video")} are not saved yet. ${failure.message}`}>
      <p>This browser keeps them, and goes on trying.</p>
      <div className="row pages">
        {unsaved.map((video) => (
          <a key={video} href={linkTo({ video })}>
            {video}
          </a>
        ))}
        {failure.status !== 0 && (
          <button type="button" onClick={() => confirm("Discard the unsaved changes?") && store.discardUnsaved()}>
            Discard them
          </button>
        )}
      </div>
    </Notice>
  );
}

const STATUS_TAGS: Record<CurationStatus, ReactNode> = {
  keep: <span className="tag good">Kept</span>,
  reject: <span className="tag bad">Rejected</span>,
  "left-out": <span className="tag bad">Left out with its sibling</span>,
  undecided: null,
};

export function StatusTag({ card }: { card: Card }): ReactNode {
  return STATUS_TAGS[curationStatus(card, useCuration().decisions ?? {})];
}
