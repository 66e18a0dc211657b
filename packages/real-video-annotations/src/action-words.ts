// An action is what an entity does, in the annotator's words. Tenses and negations are made from its first word alone.
import { isBaseVerb } from "@hvcr/qa-templates";

/** These are verbs too, but in "up and down" or "left or right" they are not. */
const DIRECTIONS = ["up", "down", "out", "off", "back", "round", "right", "forward"];

/** "Hit {car}." as "hit {car}", since it will stand inside a sentence. */
export function tidyAction(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/^[A-Za-z-]+/, (word) => word.toLowerCase())
    .replace(/ ?[.!]$/, "");
}

/** Why no grammatical sentence can be made of a tidy action, if none can. */
export function actionFault(action: string, subject: string): string | undefined {
  const [verb = ""] = action.split(" ");
  if (/^(\S+n['’]t|not|never|(do|does|did|be) not)( |$)/.test(action))
    return 'must not start with a negation; say what is done, as in "fail to brake"';
  if (!isBaseVerb(verb)) return `must start with a verb in its base form, such as "hit", and not with "${verb}"`;

  const joined = [...action.matchAll(/ (?:and|or|but|then)(?= (\S+))/g)].map(([, word = ""]) => word);
  const second = joined.find((word) => isBaseVerb(word) && !DIRECTIONS.includes(word));
  if (second) return `must be one action, and "${second}" reads as a second, which would stay in the wrong tense`;

  const named = [...action.matchAll(/\{([^{}]*)\}(?!['’]s)/g)].map(([, key]) => key);
  return named.includes(subject) ? `must not name {${subject}}, who is the one that acts` : undefined;
}
