import type { SaveResult } from "@hvcr/real-video-annotations";
import { type FieldPath, isSame, valueAt, withValue } from "@hvcr/real-video-annotations/editing";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { AnnotationFile } from "../../../src/studio/annotation-api.js";
import { type RequestError, request, SAVE_TIMEOUT_MS } from "../../shared/request.js";
import { isChangeTo } from "../../shared/storage.js";
import { linkTo } from "../navigation.js";
import {
  rebased,
  storedWorkingCopy,
  storeWorkingCopy,
  type WorkingCopy,
  withOpenConflicts,
  workingCopyKey,
} from "./working-copy.js";

export interface Editing {
  /** Absent until the file has been read, unless the browser kept unsaved changes. */
  working: WorkingCopy | undefined;
  /** Whether a save is on its way. */
  busy: boolean;
  /** Why the file could not be read or written, the last time that was tried. */
  failure: RequestError | undefined;
  /** With `undefined`, removes the field. */
  set(path: FieldPath, value: unknown): void;
  resolve(conflict: FieldPath, keep: "mine" | "theirs"): void;
  discard(): void;
  refresh(): Promise<void>;
  save(): Promise<void>;
  saveCopy(): Promise<void>;
}

/** Keeps one annotation's working copy in step with its file, and with the browser's other tabs. */
export function useWorkingCopy(folderId: string, name: string): Editing {
  const key = workingCopyKey(folderId, name);
  const [working, setWorking] = useState(() => storedWorkingCopy(key));
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<RequestError>();
  // Responses arrive between renders. `turn` counts requests, so that a slow read cannot undo a later save.
  const live = useRef({ working, busy, turn: 0 }).current;

  const show = (next: WorkingCopy | undefined): void => {
    live.working = next;
    setWorking(next);
  };
  /** What is stored comes first: another tab, or a later visit to this page, may have gone on from ours. */
  const update = (change: (latest: WorkingCopy | undefined) => WorkingCopy | undefined): void => {
    show(change(storedWorkingCopy(key) ?? live.working));
    storeWorkingCopy(key, live.working);
  };
  const edit = (change: (latest: WorkingCopy) => Partial<WorkingCopy>): void =>
    update((latest) => latest && withOpenConflicts({ ...latest, ...change(latest) }));
  const read = (): Promise<AnnotationFile> =>
    request(`api/annotation?${new URLSearchParams({ name })}`, "GET", undefined, SAVE_TIMEOUT_MS);

  const refresh = async (): Promise<void> => {
    if (live.busy) return;
    const turn = ++live.turn;
    try {
      const file = await read();
      if (turn !== live.turn) return;
      update((latest) => rebased(latest, file.value));
      setFailure(undefined);
    } catch (error) {
      if (turn === live.turn) setFailure(error as RequestError);
    }
  };

  const discard = (): void => {
    edit(({ base }) => ({ value: base, sent: undefined }));
    refresh();
  };

  const write = async (send: (sent: WorkingCopy) => Promise<void>): Promise<void> => {
    if (live.busy || !live.working) return;
    Object.assign(live, { busy: true, turn: live.turn + 1 });
    setBusy(true);
    await send(live.working).then(() => setFailure(undefined), setFailure);
    live.busy = false;
    setBusy(false);
  };

  const onStorage = useEffectEvent((event: StorageEvent): void => {
    if (!isChangeTo(key, event)) return;
    // A working copy that has gone was saved or discarded in another tab. Either way, the file has the last word.
    const stored = storedWorkingCopy(key);
    show(stored ?? (live.working && rebased(undefined, live.working.base)));
    if (!stored) refresh();
  });
  const onReturn = useEffectEvent(refresh);
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener("storage", (event) => onStorage(event), listeners);
    for (const type of ["focus", "online"]) addEventListener(type, () => onReturn(), listeners);
    onReturn();
    return () => listeners.abort();
  }, []);

  return {
    working,
    busy,
    failure,
    discard,
    refresh,
    set: (path, value) => edit((latest) => ({ value: withValue(latest.value, path, value) })),
    resolve: (path, keep) =>
      edit(({ base, value, conflicts }) => ({
        value: keep === "mine" ? value : withValue(value, path, valueAt(base, path)),
        conflicts: conflicts.filter((other) => !isSame(other, path)),
      })),
    save: () =>
      write(async ({ sent }) => {
        if (sent !== undefined) await read().then((file) => update((latest) => rebased(latest, file.value)));
        const { base, value, conflicts } = live.working as WorkingCopy;
        if (conflicts.length > 0) return;
        edit(() => ({ sent: value }));
        const file = await request<SaveResult>("api/annotation", "PUT", { name, base, value }, SAVE_TIMEOUT_MS);
        // What was typed while the save was on its way stays, as a change to what was saved.
        update((latest) => rebased(latest, file.value, file.saved ? value : latest?.base));
      }),
    saveCopy: () =>
      write(async ({ value }) => {
        const copy = await request<{ name: string }>("api/annotation", "POST", { name, value }, SAVE_TIMEOUT_MS);
        // The copy of a file that has gone takes its name.
        if (copy.name === name) return update((latest) => rebased(latest, value, value));
        discard();
        location.assign(linkTo({ annotation: copy.name }));
      }),
  };
}
