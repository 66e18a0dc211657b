// No phrasing says that the event it asks about took place ("the fact that", "still"). Some questions are about events
// that did not, and the two videos of a contrast family share their text.
import { type Clause, joined } from "./clause.js";
import type { Templates } from "./templates.js";

function asOne(clauses: readonly Clause[]): string {
  return `${clauses.length > 1 ? "the combination of " : ""}${joined(clauses, "noun")}`;
}

const option = (cause: readonly Clause[]): string =>
  `${joined(cause, "past")}${cause.length > 1 ? ", taken together" : ""}.`;
const options = { attributionOption: option, actualCauseOption: option, none: "none of the other options." };

/** Four ways to put each type of question. */
export const PHRASINGS: readonly [Templates, ...Templates[]] = [
  {
    ...options,
    description: (event) => `in the video, ${event.pastQuestion}?`,
    identification: (cause, effect) => `does ${cause.noun} affect whether ${effect.present}?`,
    attribution: (effect) => `which of these explain why ${effect.past}?`,
    individualEffect: (forced, agent, outcome) =>
      `suppose we step in so that ${joined(forced, "present")}. Will ${agent} then cause ${outcome.infinitive}?`,
    counterfactual: (imagined, effect) =>
      `imagine that ${joined(imagined, "pastPerfect")}. Would ${effect.conditional}?`,
    sufficient: (cause, effect) => `would ${asOne(cause)} be sufficient for ${effect.infinitive}?`,
    necessary: (cause, effect) => `was ${asOne(cause)} necessary for ${effect.infinitive}?`,
    actualCause: (effect) => `which of these count as actual causes of ${effect.gerund}?`,
    responsibility: (cause, effect) => `was ${asOne(cause)} responsible for ${effect.gerund}?`,
  },
  {
    ...options,
    description: (event) => `${event.pastQuestion} at any point?`,
    identification: (cause, effect) => `does ${cause.noun} have an effect on whether ${effect.present}?`,
    attribution: (effect) => `which of the following are reasons why ${effect.past}?`,
    individualEffect: (forced, agent, outcome) =>
      `if we arrange that ${joined(forced, "present")}, will ${agent} cause ${outcome.infinitive}?`,
    counterfactual: (imagined, effect) => `if ${joined(imagined, "pastPerfect")}, would ${effect.conditional}?`,
    sufficient: (cause, effect) => `would ${asOne(cause)} be enough for ${effect.infinitive}?`,
    necessary: (cause, effect) => `was ${asOne(cause)} needed in order for ${effect.infinitive}?`,
    actualCause: (effect) => `which of the following actually caused ${effect.infinitive}?`,
    responsibility: (cause, effect) => `would you hold ${asOne(cause)} responsible for ${effect.gerund}?`,
  },
  {
    ...options,
    description: (event) => `is it true that ${event.past}?`,
    identification: (cause, effect) => `is ${cause.noun} a factor in whether ${effect.present}?`,
    attribution: (effect) => `which of these account for ${effect.gerund}?`,
    individualEffect: (forced, agent, outcome) =>
      `the scene is run again, and this time ${joined(forced, "present")}. Will ${agent} cause ${outcome.infinitive}?`,
    counterfactual: (imagined, effect) => `would ${effect.conditional} if ${joined(imagined, "pastPerfect")}?`,
    sufficient: (cause, effect) => `is ${asOne(cause)} sufficient for ${effect.infinitive}?`,
    necessary: (cause, effect) => `for ${effect.infinitive}, was ${asOne(cause)} required?`,
    actualCause: (effect) => `what were the actual causes of ${effect.gerund}?`,
    responsibility: (cause, effect) => `was ${asOne(cause)} one of the things responsible for ${effect.gerund}?`,
  },
  {
    ...options,
    description: (event) => `does the video show ${event.gerund}?`,
    identification: (cause, effect) => `does ${cause.noun} influence whether ${effect.present}?`,
    attribution: (effect) => `which of the following would you give as reasons for ${effect.gerund}?`,
    individualEffect: (forced, agent, outcome) =>
      `suppose we see to it that ${joined(forced, "present")}. Will ${agent} then be the cause of ${outcome.gerund}?`,
    counterfactual: (imagined, effect) =>
      `suppose that ${joined(imagined, "pastPerfect")}. In that case, would ${effect.conditional}?`,
    sufficient: (cause, effect) => `is ${asOne(cause)} enough for ${effect.infinitive}?`,
    necessary: (cause, effect) => `was ${asOne(cause)} essential for ${effect.infinitive}?`,
    actualCause: (effect) => `among these, which are actual causes of ${effect.gerund}?`,
    responsibility: (cause, effect) => `does ${asOne(cause)} bear responsibility for ${effect.gerund}?`,
  },
];

/** The first of the standard phrasings, for a pack's own templates to fall back on. */
export const STANDARD_TEMPLATES: Templates = PHRASINGS[0];
