import type { Question } from "./question.js";

/** A judgment has no right answer. It is scored by how near it comes to people's, apart from the other questions. */
export function isJudgment({ format }: Pick<Question, "format">): boolean {
  return format === "rating" || format === "single_choice";
}

/** What a rating is compared with: people's mean, or else the prediction of it. */
export function expectedRating({ human, predicted }: Pick<Question, "human" | "predicted">): number | undefined {
  return human && "mean" in human ? human.mean : predicted;
}

/** A judgment's text without its first paragraph, which holds the instructions that its whole task shares. */
export function withoutInstructions({ question }: Pick<Question, "question">): string {
  return question.split("\n\n").at(-1) as string;
}

/** The first rule of judgments that a question breaks, among those that a JSON Schema cannot state. */
export function judgmentFault(question: Question): string | undefined {
  const { task, format, scale, options, human } = question;
  if (!task) return "a judgment needs a task";
  if (format === "single_choice") {
    const fits = human && "shares" in human && human.shares.length === options.length;
    return fits ? undefined : "a single choice needs human.shares, with one share for each option";
  }
  if (!scale || scale.min >= scale.max) return "a rating needs a scale whose min is below its max";
  if (options.length > 0) return "a rating has no options";
  const expected = expectedRating(question);
  const fits = expected !== undefined && expected >= scale.min && expected <= scale.max;
  return fits ? undefined : "a rating needs human.mean or predicted, within its scale";
}
