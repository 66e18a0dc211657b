import { type AnswersByDefinition, type Letter, optionLetter, type Random } from "@hvcr/schemas";
import type { CausalQuestion } from "./causal-question.js";
import { eventOf, formatEvent } from "./event.js";
import { ModelAnswers } from "./model-answers.js";
import { PHRASINGS } from "./phrasings.js";
import type { PlannedQuestion } from "./planned-question.js";
import { QueryWords } from "./query-words.js";
import type { Story } from "./story.js";

/**
 * Gives planned questions their words. The phrasing and the order are drawn from each question's text. So two stories
 * with the same words and the same `random` ask alike, whatever their answers are and whichever object has which role.
 */
export function wordQuestions(story: Story, planned: readonly PlannedQuestion[], random: Random): CausalQuestion[] {
  const words = new QueryWords(story, new ModelAnswers(story.model).world());
  return planned
    .map((each) => {
      const own = random.fork(words.question(each.query, 0));
      return { place: own.between(0, 1), question: wordQuestion(words, each, own) };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ question }) => question);
}

function wordQuestion(words: QueryWords, planned: PlannedQuestion, random: Random): CausalQuestion {
  const { query, right, rightByDefinition, about, basis, imagined } = planned;
  const question = words.question(query, random.pick(PHRASINGS.map((_, index) => index)));
  const texts = query.options?.map((events) => words.option(query, events)) ?? ["Yes", "No"];
  // Sorted before they are shuffled, so that their order never depends on roles.
  const order = random.shuffle([...texts.keys()].sort((a, b) => (`${texts[a]}` < `${texts[b]}` ? -1 : 1)));
  const shown = <T>(list: readonly T[]): T[] => order.map((index) => list[index] as T);
  const letters = (marks: readonly boolean[]): Letter[] =>
    shown(marks).flatMap((mark, index) => (mark ? [optionLetter(index)] : []));

  const options = query.options && shown(query.options);
  const byDefinition = Object.entries(rightByDefinition ?? {}).map(([key, marks]) => [key, letters(marks)]);
  // These two types ask about exactly one counterfactual world, which the row names.
  const namesWorld = imagined && ["counterfactual_reasoning", "necessary_cause"].includes(query.type);
  return {
    type: query.type,
    about,
    question,
    options: shown(texts),
    answer: letters(typeof right === "boolean" ? [right, !right] : right),
    basis,
    query: { ...query, options },
    answersByDefinition: rightByDefinition && (Object.fromEntries(byDefinition) as AnswersByDefinition),
    world: namesWorld ? formatEvent(imagined) : undefined,
    optionEvents: options?.map((events) => events && formatEvent(eventOf(events))),
    imagined,
  };
}
