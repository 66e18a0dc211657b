import type { CausalQuestion } from "./causal-question.js";

const SLIPS: readonly [RegExp, string][] = [
  [/[{}]|\bundefined\b|\[object Object\]/, "has a gap that was not filled"],
  // "Had had" is the past perfect of a phrase such as "have a puncture".
  [/\b(?!had\b)(\w+) \1\b/i, "repeats a word"],
  [/\s{2}|\s[,.?]|[.?,]{2}/, "has a stray space or punctuation mark"],
  [/\bnot (?:to |have )?not\b/, "has a double negative"],
];

/** Faults that would make questions unfair or unreadable, as sentences. Empty when there are none. */
export function wordingFaults(questions: readonly CausalQuestion[]): string[] {
  const faults = repeated(questions.map(({ question }) => question)).map((text) => `"${text}" is asked twice`);
  for (const { question, options } of questions) {
    if (!question.endsWith("?")) faults.push(`"${question}" does not end with a question mark`);
    faults.push(...repeated(options).map((option) => `"${question}" offers "${option}" twice`));
    for (const text of [question, ...options]) {
      faults.push(...SLIPS.filter(([pattern]) => pattern.test(text)).map(([, fault]) => `"${text}" ${fault}`));
    }
  }
  return [...new Set(faults)];
}

function repeated(texts: readonly string[]): string[] {
  return texts.filter((text, index) => texts.indexOf(text) !== index);
}
