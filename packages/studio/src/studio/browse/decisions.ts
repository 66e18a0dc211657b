// The rules of curation. The page applies them to show a change at once, and the server to store it.
import type { Decision } from "@hvcr/dataset";
import type { VideoId } from "@hvcr/schemas";

export type Decisions = Readonly<Record<VideoId, Decision | undefined>>;
export type Verdict = NonNullable<Decision["verdict"]>;

/** It names only what the curator touched, so a page that is out of date cannot put anything else back. */
export interface Change {
  /** Null clears it. */
  verdict?: Verdict | null;
  note?: string;
  /** The versions of the note that its writer has seen or sent. Any other was written elsewhere, and is kept. */
  replaces?: string[];
}

/** A change as it is sent. A verdict may have waited for the network while someone else gave a later one. */
export interface SentChange extends Change {
  /** Tells browsers apart. One browser's changes always arrive in order. */
  browser?: string;
  /** How long ago the verdict was given. It is an age because two machines' clocks differ. */
  verdictAgeMs?: number;
}

const BETWEEN_NOTES = " | ";

/** Applying a change twice gives the same as once, so it can be sent again when its response is lost. */
export function applyChange(stored: Decision | undefined, change: Change): Decision | undefined {
  const verdict = change.verdict === undefined ? stored?.verdict : (change.verdict ?? undefined);
  const note = change.note === undefined ? stored?.note : mergeNotes(stored?.note ?? "", change.note, change.replaces);
  return verdict || note ? { verdict, note: note || undefined } : undefined;
}

function mergeNotes(stored: string, note: string, replaces: readonly string[] = []): string {
  const own = [note, ...replaces];
  if (own.includes(stored)) return note;
  const ending = own.map((text) => BETWEEN_NOTES + text).find((text) => stored.endsWith(text));
  return [ending ? stored.slice(0, -ending.length) : stored, note].filter(Boolean).join(BETWEEN_NOTES);
}

/** What becomes of a video. It is `left-out`, whatever its own verdict, when a sibling is rejected. */
export type CurationStatus = Verdict | "left-out" | "undecided";

export function curationStatus(
  { videoId, siblings }: { videoId: VideoId; siblings: readonly VideoId[] },
  decisions: Decisions,
): CurationStatus {
  const own = decisions[videoId]?.verdict;
  if (own !== "reject" && siblings.some((sibling) => decisions[sibling]?.verdict === "reject")) return "left-out";
  return own ?? "undecided";
}
