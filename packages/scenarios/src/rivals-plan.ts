import type { QuestionPlan } from "@hvcr/scenario-kit";

/** An event's variable, and the role of the object that would act on the target. */
type Rival = readonly [variable: string, agent: string];

/** Each type of question, about each of two events that could bring the effect about alone. */
export function rivalsPlan([one, agent]: Rival, [other, otherAgent]: Rival): QuestionPlan {
  const both = [one, other];
  return {
    identification: both,
    attribution: both,
    individualEffect: [
      { force: `!${one}`, agent: otherAgent },
      { force: `!${other}`, agent },
    ],
    counterfactual: [`!${one}`, `!${other}`],
    sufficient: both,
    necessary: both,
    actualCause: both,
    responsibility: both,
  };
}
