import type { DefinitionKey, Query, QueryEvent } from "@hvcr/schemas";
import { changeWords } from "./change-words.js";
import { type Clause, capitalized, clauseOf, joined } from "./clause.js";
import type { Assignment } from "./event.js";
import { PHRASINGS, STANDARD_TEMPLATES } from "./phrasings.js";
import { namedCases, SIMULATED_PHRASINGS, type SimulatedPhrasing } from "./simulated-phrasings.js";
import type { Story } from "./story.js";
import type { Templates } from "./templates.js";
import { entityOf } from "./vocabulary.js";

/** Each definition, by the key that a query stores, with its gist for a reader who has not met it. */
const DEFINITION_SENTENCES: Readonly<Record<DefinitionKey, string>> = {
  HP:
    "use the modified Halpern-Pearl definition: an actual cause is a smallest set of events whose reversal would change " +
    "the outcome, where other events may be held as they really were.",
  BV: "use Beckers and Vennekens's definition: an actual cause produces the outcome, and its absence would not have done so too.",
  DBV: "use Denecker, Bogaerts and Vennekens's definition: an actual cause triggers a process that leads to the outcome.",
  Boc: "use Bochman's definition: an actual cause is an event without which the outcome cannot be derived from what happened.",
};

/** Puts one story's queries into words. */
export class QueryWords {
  /** @param actual The value of each variable in the video. */
  constructor(
    readonly story: Story,
    readonly actual: Assignment,
  ) {}

  /** @param phrasing An index into the standard phrasings. */
  question(query: Query, phrasing: number): string {
    return this.#sentences(query, phrasing).map(capitalized).join(" ");
  }

  option({ type }: Query, events: readonly QueryEvent[] | null): string {
    const templates = { ...STANDARD_TEMPLATES, ...this.story.templates };
    const word = type === "actual_cause" ? templates.actualCauseOption : templates.attributionOption;
    return capitalized(events ? word(events.map((event) => this.#clause(event))) : templates.none);
  }

  #sentences(query: Query, phrasing: number): string[] {
    const { type, events = [], agent = "", mayBeHeld, definition } = query;
    const own = this.story.templates ?? {};
    const templates = { ...(PHRASINGS[phrasing] as Templates), ...own };
    const simulated =
      this.story.questionStyle === "simulated" ? (SIMULATED_PHRASINGS[phrasing] as SimulatedPhrasing) : undefined;
    const [cause, effect] = [events.map((event) => this.#clause(event)), this.#clause(query.outcome)];
    const cases = mayBeHeld ? [namedCases(mayBeHeld)] : [];
    switch (type) {
      case "causality_identification": {
        const plain = templates.identification(cause[0] as Clause, effect);
        if (!simulated || own.identification) return [...cases, ...this.#comparison(query), plain];
        const action = this.#action(query);
        return mayBeHeld?.length
          ? [...cases, simulated.identification(action, effect)]
          : [simulated.identificationAlone(action, effect)];
      }
      case "individual_causal_effect": {
        const template = own.individualEffect ?? (simulated ?? templates).individualEffect;
        return [template(this.#imagined(query), agent, effect)];
      }
      case "counterfactual_reasoning":
        return [templates.counterfactual(this.#imagined(query), effect)];
      case "sufficient_cause": {
        const standard = simulated && mayBeHeld?.length ? simulated : templates;
        return [...cases, (own.sufficient ?? standard.sufficient)(cause, effect)];
      }
      case "necessary_cause":
        return [...this.#comparison(query), templates.necessary(cause, effect)];
      case "responsibility":
        return [templates.responsibility(cause, effect)];
      case "description":
        return [templates.description(effect)];
      case "causal_attribution":
        return [templates.attribution(effect)];
      case "actual_cause":
        return [...(definition ? [DEFINITION_SENTENCES[definition]] : []), templates.actualCause(effect)];
    }
  }

  /** A definite noun such as "the cube's motion" says that its event took place, so it is used only when that is true. */
  #clause({ variable, happens }: QueryEvent, story: Story = this.story): Clause {
    const clause = clauseOf(story, variable, Number(happens));
    const indefinite = /^an? /;
    if (this.actual[variable] !== Number(happens))
      return indefinite.test(clause.noun) ? clause : { ...clause, noun: clause.gerund };
    return story.questionStyle === "paper" ? { ...clause, noun: clause.noun.replace(indefinite, "the ") } : clause;
  }

  /** What is imagined: the change to the scene where there is one, with what it is meant to bring about. */
  #imagined(query: Query): Clause[] {
    const { events = [], intervention } = query;
    if (!intervention) return events.map((event) => this.#clause(event));
    const changes = intervention.map((change) => changeWords(change).clause);
    const results = this.#results(query, events);
    if (results.length === 0) return changes;
    const last = changes.pop() as Clause;
    const present = `${last.present}, and so ${joined(results, "present")}`;
    return [
      ...changes,
      { ...last, present, pastPerfect: `${last.pastPerfect}, and so ${joined(results, "pastPerfect")}` },
    ];
  }

  /** The change as something that we do. It makes the query's event go the other way than in the video. */
  #action(query: Query): string {
    const actions = (query.intervention ?? []).map((change) => changeWords(change).action).join(" and ");
    const results = this.#results(query, this.#reversed(query));
    return results.length === 0 ? actions : `${actions}, so that ${joined(results, "present")},`;
  }

  /** An event can fail to happen in several ways, and they need not end alike. This says which way is meant. */
  #comparison(query: Query): string[] {
    const { intervention = [] } = query;
    const plain = intervention.every(({ kind }) => kind === "hold");
    if (intervention.length === 0 || (plain && this.#results(query, this.#reversed(query)).length === 0)) return [];
    const changes = intervention.map((change) => changeWords(change).clause);
    return [`compare the video with a case in which ${joined(changes, "present")}.`];
  }

  #reversed({ events = [] }: Query): QueryEvent[] {
    return events.map((event) => ({ ...event, happens: this.actual[event.variable] === 0 }));
  }

  /** The events that the changes bring about, less those that go without saying: what stays in place does not move. */
  #results({ intervention = [] }: Query, events: readonly QueryEvent[]): Clause[] {
    const changed = intervention.flatMap((change) => ("object" in change ? [change.object] : []));
    const obvious = ({ condition, happens }: QueryEvent): boolean =>
      (condition?.kind === "moves" || condition?.kind === "moves-toward" || condition?.kind === "present") &&
      changed.includes(condition.object) &&
      intervention.every(({ kind }) => (kind === "launch") === happens);
    return events
      .filter((event) => !obvious(event))
      .map((event) => {
        const { entities, phrases } = this.story;
        const key = phrases[event.variable]?.subject ?? "";
        const again = changed.length === 1 && changed[0] === entityOf(entities, key, "the plan").name;
        return this.#clause(event, again ? { ...this.story, entities: { ...entities, [key]: "it" } } : this.story);
      });
  }
}
