import { optionIndex } from "@hvcr/schemas";
import { FORCE, type Statement } from "./find-statements.js";
import type { ReplyText } from "./mention-at.js";
import { PATTERNS } from "./patterns.js";

/** Whether the rest of a reply undoes the statement that stands. A misreading is far worse than no reading. */
export function isInDoubt(reply: ReplyText, standing: Statement, truncated: boolean): boolean {
  const { text, multiple } = reply;
  const { force, start, end } = standing;
  const rest = text.slice(end);
  if (PATTERNS.retraction.test(rest)) return true;
  if (force === FORCE.requested) return false;
  if (force <= FORCE.bare && PATTERNS.refusal.test(rest)) return true;
  if (force < FORCE.labelled && PATTERNS.otherCase.test(rest)) return true;
  if (truncated || PATTERNS.brokenOff.test(rest.slice(-80))) {
    // The model was still thinking, or had not come to the end of its options.
    if (PATTERNS.secondThoughts.test(rest)) return true;
    if (force < FORCE.labelled && PATTERNS.secondThoughts.test(text)) return true;
    if (force < FORCE.announced && (start > 0 || force === FORCE.verdict)) return true;
    if (multiple && /^[ ,]*(?:and)?$/.test(rest)) return true;
  }
  // What is called the answer is complete, unless its own sentence goes on to another option.
  const around = standing.named ? rest.split(PATTERNS.sentenceBreak, 1) : text.split(PATTERNS.sentenceBreak);
  return multiple && around.some((sentence) => leavesOneOpen(sentence, reply, standing.options ?? []));
}

/** In "A is correct. So is C." a sentence speaks of another option, and nothing in it rejects that. */
function leavesOneOpen(sentence: string, { options }: ReplyText, chosen: readonly number[]): boolean {
  const named = [...sentence.matchAll(PATTERNS.optionInProse)].map(([letter]) => optionIndex(letter));
  return named.some((index) => index < options.length && !chosen.includes(index)) && !PATTERNS.negation.test(sentence);
}
