import { parseModel } from "@hvcr/causal-model";
import { type CausalQuestion, formatEvent, parseEvent, type Story, StoryError } from "@hvcr/qa-templates";
import { type Letter, optionIndex, optionLetter } from "@hvcr/schemas";
import type { AnswerOverride } from "./annotation.js";
import type { Diagnostic } from "./diagnostic.js";

/** The questions with their overridden answers. Each override that contradicts the model is noted in `review`. */
export function applyOverrides(
  story: Story,
  questions: readonly CausalQuestion[],
  overrides: readonly AnswerOverride[],
  problems: Diagnostic[],
  review: Diagnostic[],
): CausalQuestion[] {
  const replaced = new Map<CausalQuestion, CausalQuestion>();
  for (const [index, override] of overrides.entries()) {
    const field = `overrides.${index}`;
    const { type, about, reason, by } = override;
    const ofType = questions.filter((question) => question.type === type);
    const squeezed = (text: string): string => text.replace(/\s/g, "");
    const [question, another] = ofType.filter(
      (candidate) => about === undefined || squeezed(candidate.about) === squeezed(about),
    );
    if (!question || another) {
      const known = ofType.map((candidate) => `"${candidate.about}"`).join(", ") || "nothing";
      problems.push({
        field: `${field}.about`,
        message: `must name one question; those of the type ${type} are about ${known}`,
      });
      continue;
    }
    const answer = lettersOf(story, question, override.answer);
    if (replaced.has(question)) problems.push({ field, message: "overrides the same question as an earlier one" });
    if (!answer) {
      const events = question.optionEvents?.filter(Boolean).join('", "');
      problems.push({
        field: `${field}.answer`,
        message: events ? `must be a list of some of "${events}"` : "must be yes or no",
      });
      continue;
    }
    // What was derived from the model no longer speaks for this question.
    replaced.set(question, {
      ...question,
      answer,
      basis: "annotator",
      answersByDefinition: undefined,
      world: undefined,
    });
    if (answer.join() === question.answer.join()) continue;
    const words = (letters: readonly Letter[]): string =>
      letters.map((letter) => question.options[optionIndex(letter)]).join(" ");
    review.push({
      field,
      message: `"${question.question}" The ${question.basis} says "${words(question.answer)}"; ${by} says "${words(answer)}": ${reason}`,
    });
  }
  return questions.map((question) => replaced.get(question) ?? question);
}

function lettersOf(
  story: Story,
  { options, optionEvents }: CausalQuestion,
  answer: AnswerOverride["answer"],
): Letter[] | undefined {
  const found = (indices: number[]): Letter[] | undefined =>
    indices.includes(-1) ? undefined : [...new Set(indices)].map(optionLetter).sort();
  if (!optionEvents) {
    const word = String(answer)
      .trim()
      .toLowerCase()
      .replace(/^true$/, "yes")
      .replace(/^false$/, "no");
    return found([options.findIndex((option) => option.toLowerCase() === word)]);
  }
  const model = parseModel(story.model);
  try {
    const events = [answer].flat().map((text) => formatEvent(parseEvent(model, String(text))));
    return found((events.length > 0 ? events : [null]).map((event) => optionEvents.indexOf(event)));
  } catch (error) {
    if (error instanceof StoryError) return undefined;
    throw error;
  }
}
