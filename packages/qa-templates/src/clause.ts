import { StoryError } from "./story-error.js";
import { verbForms } from "./verb-forms.js";
import { entityOf, type Phrase, type Vocabulary } from "./vocabulary.js";

/** One event in each grammatical form that a template may need. */
export interface Clause {
  /** "the cube hits the ball", "the cube does not hit the ball" */
  present: string;
  /** "the cube hit the ball" */
  past: string;
  /** "the cube had hit the ball" */
  pastPerfect: string;
  /** "the cube have hit the ball", to follow "would" */
  conditional: string;
  /** "the cube hit the ball", to follow "will" */
  bare: string;
  /** "did the cube hit the ball", "was the cube there" */
  pastQuestion: string;
  /** "the cube to hit the ball", to follow "for" or "cause" */
  infinitive: string;
  /** "the cube hitting the ball" */
  gerund: string;
  /** "a collision between the cube and the ball" */
  noun: string;
}

/** The forms of a variable's being 1 or 0. */
export function clauseOf({ entities, phrases }: Vocabulary, variable: string, value: number): Clause {
  const phrase: Phrase | undefined = phrases[variable];
  if (!phrase) throw new StoryError(`the variable ${variable} has no phrase`);
  const where = `the phrase for ${variable}`;
  const fill = (text: string): string =>
    text.trim().replace(/\{([^{}]*)\}/g, (_, key: string) => entityOf(entities, key, where).name);
  const { name: subject, plural = false } = entityOf(entities, phrase.subject, where);

  const negated = value === 0 && phrase.otherwise === undefined;
  const [verb = "", ...words] = fill(value === 0 ? (phrase.otherwise ?? phrase.does) : phrase.does).split(/\s+/);
  const forms = verbForms(verb, plural);
  const say = (...verbs: string[]): string => [subject, ...verbs, ...words].join(" ");
  const not = negated ? ["not"] : [];
  const finite = (tense: "present" | "past"): string =>
    negated && verb !== "be" ? say(verbForms("do", plural)[tense], "not", verb) : say(forms[tense], ...not);

  const gerund = say(...not, forms.gerund);
  const noun = value === 0 ? phrase.absence : phrase.noun;
  return {
    present: finite("present"),
    past: finite("past"),
    pastPerfect: say("had", ...not, forms.participle),
    conditional: say(...not, "have", forms.participle),
    bare: say(...not, verb),
    pastQuestion: verb === "be" ? `${forms.past} ${say(...not)}` : `did ${say(...not, verb)}`,
    infinitive: say(...not, "to", verb),
    gerund,
    noun: noun === undefined ? gerund : fill(noun),
  };
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A conjunction, in one form. */
export function joined(clauses: readonly Clause[], form: keyof Clause): string {
  return clauses.map((clause) => clause[form]).join(" and ");
}
