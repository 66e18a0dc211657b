import { mentionAt, type ReplyText } from "./mention-at.js";
import { endOf, matchAt, PATTERNS } from "./patterns.js";

/** Options that are gone through one by one, as a list, a checklist, a table or paragraphs. */
export interface Review {
  /** Undefined when it does not show which of them are chosen. */
  options?: number[];
  end: number;
}

interface Entry {
  option: number;
  /** What is said of the option, after its letter and its text. */
  remark: string;
  end: number;
}

/**
 * The review of two or more options that starts at `position`. It is read whole or not at all, since a part of it is a
 * wrong answer. `announced`: whether words such as "Answer:" lead up to it.
 */
export function reviewAt(reply: ReplyText, position: number, announced: boolean): Review | undefined {
  const { text } = reply;
  const entries: Entry[] = [];
  for (let start: number | undefined = position; start !== undefined; ) {
    const mention = matchAt(PATTERNS.entry, text, start) ? mentionAt(reply, start) : undefined;
    const [option = -1, another] = mention?.options ?? [];
    const isNext = option > (entries.at(-1)?.option ?? -1) && option < reply.options.length;
    if (!mention || !isNext || another !== undefined) break;
    start = endOf(PATTERNS.toNextEntry, text, mention.end);
    const end = endOf(PATTERNS.lastEntry, text, mention.end) ?? mention.end;
    entries.push({ option, remark: text.slice(mention.end, start ?? end), end });
  }
  const end = entries.at(-1)?.end;
  if (entries.length < 2 || end === undefined) return undefined;
  const heading = text.slice(Math.max(0, position - 120), position);
  if (PATTERNS.rejectingHeading.test(heading)) return { end };
  const chosen = chosenOf(entries, announced || PATTERNS.acceptingHeading.test(heading), position < 3, reply);
  return { options: chosen?.length ? chosen.map(({ option }) => option) : undefined, end };
}

function chosenOf(entries: Entry[], announced: boolean, opens: boolean, { options }: ReplyText): Entry[] | undefined {
  const kept = entries.filter(({ remark }) => verdictOf(remark) !== false);
  const accepted = kept.filter(({ remark }) => verdictOf(remark));
  const isSelection = entries.length < options.length && kept.length === entries.length;
  if (isSelection && announced) return entries;
  if (accepted.length > 0) {
    // Ticks may stand beside the chosen options only.
    const onlyListed = kept.every((entry) => accepted.includes(entry) || !/[a-z]/i.test(entry.remark));
    return onlyListed ? accepted : undefined;
  }
  if (announced && kept.length < entries.length && entries.length < options.length) return kept;
  const isPlain = entries.every(({ remark }) => (opens ? !PATTERNS.negation.test(remark) : !/[a-z]/i.test(remark)));
  return isSelection && isPlain ? entries : undefined;
}

/** A tick or a cross outweighs words. Undefined when the remark neither accepts nor rejects its option. */
function verdictOf(remark: string): boolean | undefined {
  if (/[✅❌]/.test(remark)) return !remark.includes("❌");
  if (PATTERNS.rejection.test(remark)) return false;
  return PATTERNS.acceptance.test(remark) || undefined;
}
