import { type Choice, choiceAt } from "./choice-at.js";
import type { ReplyText } from "./mention-at.js";
import { endOf, matchAt, PATTERNS } from "./patterns.js";
import { reviewAt } from "./review-at.js";

/** How plainly a statement presents itself as the answer. */
export const FORCE = {
  /** "Is it B?", "a yes or no question". It is passed over whole, so that no part of it counts. */
  none: -1,
  /** "If it misses, the answer is no." */
  conditional: 0,
  /** "Yes, it would." */
  bare: 1,
  /** "B is correct." Several such verdicts add up. */
  verdict: 2,
  /** "So I choose B." */
  announced: 3,
  /** "Answer: B" */
  labelled: 4,
  /** "Answer: B END", as the prompt asks. */
  requested: 5,
} as const;

/** A place where the reply takes a position. */
export interface Statement {
  /** Null for a position that is no answer, such as "A or B". */
  options: number[] | null;
  force: number;
  /** Whether words such as "answer" or "so" lead up to it. */
  cued: boolean;
  /** Whether it is called the answer, or goes through the options, and so is meant to be complete. */
  named: boolean;
  /** Where its cue starts. */
  start: number;
  end: number;
}

/** Characters before a cue that can change its meaning. */
const CONTEXT = 200;

/** Every statement in a reply, in order. */
export function findStatements(reply: ReplyText): Statement[] {
  const { text } = reply;
  const statements: Statement[] = [];
  for (let position = 0; position < text.length; ) {
    const cue = matchAt(PATTERNS.cue, text, position);
    if (!cue) break;
    const afterCue = cue.index + cue[0].length;
    const statement = statementAfter(reply, cue, endOf(PATTERNS.lead, text, afterCue) ?? afterCue);
    if (statement && statement.force !== FORCE.none) statements.push(statement);
    position = Math.max(statement?.end ?? afterCue, cue.index + 1);
  }
  return statements;
}

function statementAfter(reply: ReplyText, cue: RegExpExecArray, position: number): Statement | undefined {
  const { text } = reply;
  const [words, label, phrase, correction] = cue;
  const start = cue.index;
  const cued = Boolean(label || phrase);
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const disowned = /^(?:\w|$)/.test(words) && PATTERNS.disowned.test(before);
  const named = Boolean(label) || /answer|option|choice|cause|\bi\b/i.test(phrase ?? "");
  const review = reviewAt(reply, position, named);
  if (review && (reply.multiple || review.options?.length === 1)) {
    const { options, end } = review;
    const force = !options || disowned ? FORCE.none : label ? FORCE.labelled : named ? FORCE.announced : FORCE.verdict;
    return { options: options ?? null, force, cued, named: true, start, end };
  }
  const choice = choiceAt(reply, position);
  if (!choice) {
    const declines = label && matchAt(PATTERNS.abstention, text, position);
    return declines ? { options: null, force: FORCE.labelled, cued, named, start, end: position } : undefined;
  }
  const alone = PATTERNS.paragraphStart.test(text.slice(Math.max(0, position - 2), position));
  const closes = alone && matchAt(PATTERNS.replyEnd, text, choice.end) !== null;
  const statement = { options: choice.options, cued, named: named || closes, start, end: choice.end };
  const passedOver = { ...statement, force: FORCE.none };
  if (disowned || choice.echoed || matchAt(PATTERNS.question, text, choice.end)) return passedOver;
  if (label)
    return { ...statement, force: matchAt(PATTERNS.terminator, text, choice.end) ? FORCE.requested : FORCE.labelled };
  if (named) {
    if (!PATTERNS.conditional.test(before)) return { ...statement, force: FORCE.announced };
    return /would/i.test(words) ? passedOver : { ...statement, force: FORCE.conditional };
  }
  const force = unlabelledForce(reply, choice, position);
  if (force === undefined) return passedOver;
  return { ...statement, force: phrase || correction ? FORCE.announced : force };
}

/** Without a word such as "answer", a choice counts only where its sentence leaves no doubt that it is one. */
function unlabelledForce({ text, multiple }: ReplyText, choice: Choice, position: number): number | undefined {
  const follows = (regex: RegExp): boolean => matchAt(regex, text, choice.end) !== null;
  const before = text.slice(Math.max(0, position - 12), position);
  const opens = /^[^a-z0-9]*$/i.test(before) && position <= 12;
  const startsLine = opens || /\n(?:- )?$/.test(before);
  if (follows(PATTERNS.crossedOut)) return undefined;
  if (choice.praised || (startsLine && follows(PATTERNS.ticked))) return FORCE.verdict;
  // "Is it moving? Yes." answers a question of the replier's own, unless it is the only one.
  if (PATTERNS.afterQuestion.test(before) && !startsLine) {
    return text.indexOf("?") === text.lastIndexOf("?") ? FORCE.conditional : undefined;
  }
  if (multiple && startsLine && !follows(PATTERNS.lineEnd)) {
    if (follows(PATTERNS.rejected)) return undefined;
    if (follows(PATTERNS.accepted)) return FORCE.verdict;
  }
  const closes = follows(PATTERNS.replyEnd);
  if (closes && before.endsWith("\n\n") && (choice.byLetter || !multiple)) return FORCE.announced;
  if (choice.byText && !multiple) return !opens && follows(PATTERNS.concession) ? undefined : FORCE.bare;
  // An option's text alone may be narration, unless it is all that its line says or it gives a reason.
  if (!choice.byLetter) {
    const givesReason = /^because/i.test(text.slice(position, position + 7));
    return (startsLine && follows(PATTERNS.lineEnd)) || givesReason ? FORCE.bare : undefined;
  }
  if (follows(PATTERNS.lineEnd)) return FORCE.bare;
  if (startsLine && !opens) return undefined;
  return follows(PATTERNS.sentenceEnd) || follows(PATTERNS.explanation) ? FORCE.bare : undefined;
}
