// The three types that ask what the cause was. No simulation settles these: people or a definition must.
import type { Query, QueryEvent, QuestionType } from "@hvcr/schemas";
import { DEFINITION_NAMES, type DefinitionName, STORED_KEYS } from "./definitions.js";
import { type Assignment, type EventText, formatEvent, parseEvent, queryEvents } from "./event.js";
import type { ModelAnswers } from "./model-answers.js";
import type { DroppedQuestion, PlannedQuestion } from "./planned-question.js";
import type { Story } from "./story.js";

/** Whether to credit the effect to an event, and on whose word. */
interface Judgment {
  yes: boolean;
  basis: "consensus" | "model";
}

type PlanResult = PlannedQuestion | DroppedQuestion;

const UNSETTLED = "no consensus covers it, and the four definitions disagree";

/** The responsibility, attribution and actual-cause questions of a story's plan. */
export function planJudgments(story: Story, answers: ModelAnswers): PlanResult[] {
  const { plan, questionStyle = "plain", consensus } = story;
  const parse = (text: EventText): Assignment => parseEvent(answers.model, text);
  const people = new Map(
    Object.entries(consensus?.judgments ?? {}).map(([text, yes]) => [formatEvent(parse(text)), yes]),
  );
  const judge = (cause: Assignment): Judgment | undefined => {
    const human = people.get(formatEvent(cause));
    const yes = human ?? answers.unanimous(cause);
    return yes === undefined ? undefined : { yes, basis: human === undefined ? "model" : "consensus" };
  };
  const outcome = queryEvents(answers.effect)[0] as QueryEvent;
  const about = formatEvent(answers.effect);

  /** An option that is never right would be a clue, so "none" is offered only where it can be. */
  const choice = (
    type: QuestionType,
    events: readonly Assignment[],
    marks: boolean[],
    offersNone: boolean,
  ): PlanResult => {
    if (!offersNone && !marks.includes(true)) return { type, about, reason: "none of its options is right" };
    if (!offersNone && events.length < 2) return { type, about, reason: "it has only one option" };
    const query: Query = { type, outcome, options: events.map(queryEvents), worlds: [] };
    if (offersNone) query.options?.push(null);
    return { about, query, right: offersNone ? withNone(marks) : marks, basis: "model" };
  };

  const responsibility = (cause: Assignment): PlanResult => {
    const type = "responsibility" as const;
    const judgment = judge(cause);
    if (!judgment) return { type, about: formatEvent(cause), reason: UNSETTLED };
    const query = { type, events: queryEvents(cause), outcome, worlds: [] };
    return { about: formatEvent(cause), query, right: judgment.yes, basis: judgment.basis };
  };

  const attribution = (events: readonly Assignment[]): PlanResult => {
    const type = "causal_attribution";
    const judgments = events.map(judge);
    const unsettled = events[judgments.indexOf(undefined)];
    if (unsettled) return { type, about, reason: `for its option ${formatEvent(unsettled)}, ${UNSETTLED}` };
    const marks = judgments.map((judgment) => judgment?.yes === true);
    const basis = judgments.some((judgment) => judgment?.basis === "consensus") ? "consensus" : "model";
    return { ...choice(type, events, marks, questionStyle === "plain"), basis };
  };

  const actualCause = (events: readonly Assignment[]): PlanResult => {
    const under = (definition: DefinitionName): boolean[] =>
      events.map((event) => answers.isActualCause(event, definition));
    const definition = plan.definition ?? "hp-modified";
    const asked = choice("actual_cause", events, under(definition), questionStyle !== "simulated");
    if (!("query" in asked)) return asked;
    if (questionStyle === "paper") {
      const entries = DEFINITION_NAMES.map((each) => [STORED_KEYS[each], withNone(under(each))]);
      return { ...asked, rightByDefinition: Object.fromEntries(entries) };
    }
    // In plain English, the answer may not contradict what people say in an attribution or responsibility answer either.
    const agreed = (event: Assignment): boolean =>
      answers.unanimous(event) !== undefined && answers.unanimous(event) === judge(event)?.yes;
    if (!plan.definition && events.every(agreed)) return asked;
    return { ...asked, query: { ...asked.query, definition: STORED_KEYS[definition] } };
  };

  return [
    ...(plan.responsibility ?? []).map(parse).map(responsibility),
    ...(plan.attribution?.length ? [attribution(plan.attribution.map(parse))] : []),
    ...(plan.actualCause?.length ? [actualCause(plan.actualCause.map(parse))] : []),
  ];
}

function withNone(marks: readonly boolean[]): boolean[] {
  return [...marks, !marks.includes(true)];
}
