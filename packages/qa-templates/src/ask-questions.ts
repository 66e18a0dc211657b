import type { Random } from "@hvcr/schemas";
import type { CausalQuestion } from "./causal-question.js";
import { planQuestions } from "./plan-questions.js";
import { isDropped, type PlannedQuestion } from "./planned-question.js";
import type { Story } from "./story.js";
import { StoryError } from "./story-error.js";
import { wordQuestions } from "./word-questions.js";

/**
 * Every question of a story's plan, with the causal model's answer. `planQuestions` says why any are left out.
 *
 * @example
 * askQuestions({ model, entities, phrases, plan: { necessary: ["SuzyThrows"] } }, seeded("7"));
 */
export function askQuestions(story: Story, random: Random): CausalQuestion[] {
  if (story.questionStyle === "simulated")
    throw new StoryError("simulated questions need a scene's physical worlds: use describeScene of @hvcr/scenario-kit");
  const planned = planQuestions(story).filter((question): question is PlannedQuestion => !isDropped(question));
  return wordQuestions(story, planned, random);
}
