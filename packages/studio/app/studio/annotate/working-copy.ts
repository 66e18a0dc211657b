// One annotation as it is being edited. It is "saved" exactly when it holds what the file was last seen to hold.
import { type FieldPath, isSame, mergeEdits, valueAt } from "@hvcr/real-video-annotations/editing";
import { keysAfter, recall, remember } from "../../shared/storage.js";

export interface WorkingCopy {
  /** What the file was last seen to hold. */
  base: unknown;
  value: unknown;
  /** Fields that were changed both here and in the file. Each needs a decision before the working copy can be saved. */
  conflicts: FieldPath[];
  /** The value of a save that has had no response. Until the file is seen again, it may hold this or `base`. */
  sent?: unknown;
}

export const isSaved = ({ base, value, sent }: WorkingCopy): boolean => sent === undefined && isSame(base, value);

/** Where the working copy and the file parted: at a save that arrived though its response did not, or else at `base`. */
function commonAncestor({ base, sent }: WorkingCopy, file: unknown): unknown {
  return sent !== undefined && isSame(mergeEdits(base, sent, file).value, file) ? sent : base;
}

/** The working copy's changes since `from`, on top of what the file now holds. */
export function rebased(
  working: WorkingCopy | undefined,
  file: unknown,
  from: unknown = working && commonAncestor(working, file),
): WorkingCopy {
  if (!working) return { base: file, value: file, conflicts: [] };
  const { value, conflicts } = mergeEdits(from, working.value, file);
  const distinct = new Map([...working.conflicts, ...conflicts].map((path) => [JSON.stringify(path), path]));
  return withOpenConflicts({ base: file, value, conflicts: [...distinct.values()] });
}

export function withOpenConflicts(working: WorkingCopy): WorkingCopy {
  const { base, value, conflicts } = working;
  return { ...working, conflicts: conflicts.filter((path) => !isSame(valueAt(base, path), valueAt(value, path))) };
}

// An unsaved working copy is kept in the browser, so it outlasts the tab, and all tabs share it.

export const workingCopyKey = (folderId: string, name: string): string => `working-copy/${folderId}/${name}`;

export function storedWorkingCopy(key: string): WorkingCopy | undefined {
  return recall(key);
}

export function storeWorkingCopy(key: string, working: WorkingCopy | undefined): void {
  remember(key, working && !isSaved(working) ? working : undefined);
}

/** The annotations of a folder that have unsaved changes in this browser. */
export function unsavedNames(folderId: string): string[] {
  return keysAfter(workingCopyKey(folderId, ""));
}

/** Where the description of an entity is kept that has been typed, and not yet added. */
export const newEntityKey = (folderId: string, name: string): string => `new-entity/${folderId}/${name}`;
