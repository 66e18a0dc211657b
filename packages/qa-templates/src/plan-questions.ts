import type { Query, QueryEvent, QuestionType } from "@hvcr/schemas";
import { type Assignment, formatEvent, parseEvent, parseSingleEvent, queryEvents } from "./event.js";
import { ModelAnswers } from "./model-answers.js";
import { planJudgments } from "./plan-judgments.js";
import type { DroppedQuestion, PlannedQuestion } from "./planned-question.js";
import type { RangedPlan } from "./question-plan.js";
import type { Story } from "./story.js";
import { entityOf } from "./vocabulary.js";

/** Turns each entry of a story's plan into a query with the causal model's answer, or says why it cannot. */
export function planQuestions(story: Story): (PlannedQuestion | DroppedQuestion)[] {
  const { plan, phrases, entities } = story;
  const answers = new ModelAnswers(story.model);
  const { model, effect } = answers;
  const single = (text: string): Assignment => Object.fromEntries([parseSingleEvent(model, text)]);
  const nameOf = (key: string): string => entityOf(entities, key, "the plan").name;
  const query = (type: QuestionType, events: Assignment, outcome: Assignment = effect): Query => ({
    type,
    events: queryEvents(events),
    outcome: queryEvents(outcome)[0] as QueryEvent,
    worlds: [],
  });
  const yesNo = (about: string, asked: Query, right: boolean, imagined?: Assignment): PlannedQuestion => ({
    about,
    query: asked,
    right,
    basis: "model",
    imagined,
  });
  const heldObjects = ({ mayBeHeld }: RangedPlan): Pick<Query, "mayBeHeld"> =>
    story.questionStyle === "simulated" && mayBeHeld ? { mayBeHeld: mayBeHeld.map(nameOf) } : {};

  const identification = (plan.identification ?? []).map((given) => {
    const entry: RangedPlan & { target?: string } =
      typeof given === "string" ? { cause: given } : "cause" in given ? given : { cause: given[0], target: given[1] };
    const [cause] = parseSingleEvent(model, entry.cause);
    const [target] = parseSingleEvent(model, entry.target ?? formatEvent(effect));
    const asked = { ...query("causality_identification", { [cause]: 1 }, { [target]: 1 }), ...heldObjects(entry) };
    return yesNo(`${cause} -> ${target}`, asked, answers.affects(cause, target));
  });

  const individualEffect = (plan.individualEffect ?? []).map(({ force, agent, outcome: text }) => {
    const [forced, outcome] = [parseEvent(model, force), text ? single(text) : effect];
    const agentEvents = model.variables.filter((variable) => phrases[variable]?.subject === agent);
    const asked = { ...query("individual_causal_effect", forced, outcome), agent: nameOf(agent) };
    return yesNo(`${formatEvent(forced)} / ${agent}`, asked, answers.bringsAbout(agentEvents, outcome, forced), forced);
  });

  const counterfactual = (plan.counterfactual ?? []).map((text) => {
    const imagined = parseEvent(model, text);
    const asked = query("counterfactual_reasoning", imagined);
    return yesNo(formatEvent(imagined), asked, answers.holds(effect, imagined), imagined);
  });

  const sufficient = (plan.sufficient ?? []).map((given) => {
    const entry = typeof given === "string" ? { cause: given } : given;
    const cause = parseEvent(model, entry.cause);
    const asked = { ...query("sufficient_cause", cause), ...heldObjects(entry) };
    return yesNo(formatEvent(cause), asked, answers.isSufficient(cause));
  });

  const necessary = (plan.necessary ?? []).map((text) => {
    const [variable, value] = parseSingleEvent(model, text);
    const [cause, absent] = [{ [variable]: value }, { [variable]: 1 - value }];
    // What did not take place was not necessary, and the video itself shows so.
    const imagined = answers.holds(cause) ? absent : undefined;
    return yesNo(formatEvent(cause), query("necessary_cause", cause), !answers.holds(effect, absent), imagined);
  });

  const description = (plan.description ?? []).map(single).map((event) => {
    const asked = { ...query("description", {}, event), events: undefined };
    return yesNo(formatEvent(event), asked, answers.holds(event));
  });

  const yesNoTypes = [
    ...identification,
    ...individualEffect,
    ...counterfactual,
    ...sufficient,
    ...necessary,
    ...description,
  ];
  return [...yesNoTypes, ...planJudgments(story, answers)];
}
