import { isJudgment } from "./judgment.js";
import type { Question } from "./question.js";
import { type DefinitionKey, isControl } from "./question-types.js";

type Asked = Pick<Question, "type" | "format" | "basis" | "query">;

/** Nobody can vouch for what a change would do to footage. */
const isSimulated = ({ basis, query }: Asked): boolean => basis === "simulated" || !!query?.outcome.condition;
const imagines = (asked: Asked): boolean => isSimulated(asked) && !isControl(asked);
/** Questions about what ends on the floor only ever take things away. */
const falls = ({ query }: Asked): boolean => query?.outcome.condition?.kind === "falls";
const holds = (asked: Asked): boolean => imagines(asked) && !falls(asked);
const isType = (asked: Asked, ...types: string[]): boolean =>
  isSimulated(asked) && asked.format === "yes_no" && types.includes(asked.type);

/** These types ask for people's own sense of a word, so a definition would answer them. */
const JUDGED: readonly string[] = ["causal_attribution", "responsibility", "actual_cause"];

const DEFINITIONS: Readonly<Record<DefinitionKey, string>> = {
  HP: "By the modified Halpern-Pearl definition, an actual cause is an event, or a set of events with none to spare, whose undoing would change the outcome, where other events, and hits that did not happen, may be held as they really were. A member of such a set is not a cause by itself.",
  BV: "By Beckers and Vennekens's definition, an actual cause produces the outcome, and its absence would not have done so too.",
  DBV: "By Denecker, Bogaerts and Vennekens's definition, an actual cause triggers a process that leads to the outcome.",
  Boc: "By Bochman's definition, an actual cause is an event without which the outcome cannot be derived from what happened.",
};

// A run's settings hold only that it had the rules, so a change to these words needs a new RULES_VERSION.
export const FLOOR_RULE =
  "A block ends on the floor if it comes to lie or lean there, or on something else that has fallen there. Otherwise it stays off the floor, even if it has moved.";

const RULES: readonly [applies: (asked: Asked) => boolean, rule: string][] = [
  [
    imagines,
    "When a question imagines a change, the scene is run again from its start, and everything else sets off as in the video.",
  ],
  [holds, "An object that is made to start at rest stays in place, even on a slope, but can still be knocked away."],
  [holds, "A bolted object never moves, and still blocks whatever runs into it."],
  [
    ({ query }) => query?.intervention?.some(({ kind }) => kind === "launch") ?? false,
    "An object that is sent into another heads straight for where that one will be. It is sent just the same if something is then taken away.",
  ],
  [imagines, "A thing that is taken away was never there."],
  [falls, `${FLOOR_RULE} To save a block that fell is to keep it off the floor.`],
  [isSimulated, "Only what happens within the length of the video counts."],
  [
    ({ query }) => JSON.stringify(query ?? "").includes('"moves-toward"'),
    "An object moves toward another if, at any moment, it is on course to hit it.",
  ],
  [
    (asked) => isType(asked, "necessary_cause"),
    "Something was needed if the video has it, and the outcome would have been different without it.",
  ],
  [
    (asked) => isType(asked, "necessary_cause") && holds(asked),
    "Unless the question names another alternative, an object without its motion is one that starts at rest.",
  ],
  [
    (asked) => isType(asked, "causality_identification", "sufficient_cause") && asked.basis === "model",
    "The cases to consider are this scene with each moving object setting off or staying still. In any of them, the event that is asked about can be made to fail, or to happen just as it does when this scene brings it about, with everything before it left as it was.",
  ],
  [
    (asked) => isType(asked, "causality_identification"),
    "Something makes a difference if, in at least one case, the outcome with it differs from the outcome without it.",
  ],
  [
    (asked) => isType(asked, "sufficient_cause") && asked.basis === "model",
    "Something is enough if, once it is made to happen, the outcome follows in every case.",
  ],
  [
    (asked) => isType(asked, "sufficient_cause") && asked.basis !== "model",
    "Something is enough if the outcome occurs in the one or more cases that the question describes, even if other things play a part. Things that it does not name set off as in the video, and a case that lacks the event does not count.",
  ],
  [
    (asked) => isSimulated(asked) && JUDGED.includes(asked.type) && !asked.query?.definition,
    'Take "cause", "reason" and "responsible" in their everyday sense, and use your own judgment.',
  ],
  ...Object.entries(DEFINITIONS).map(([key, rule]): [(asked: Asked) => boolean, string] => [
    ({ query }) => query?.definition === key,
    rule,
  ]),
];

/** Recorded by a run whose prompts have the ground rules. */
export const RULES_VERSION = 1;

/**
 * The sentences that whoever answers some questions is told first. Imported questions and judgments have none: they
 * come with their authors' own instructions.
 *
 * @example
 * groundRules([question]).join(" ");
 */
export function groundRules(questions: readonly Asked[]): string[] {
  const asked = questions.filter((question) => !isJudgment(question));
  const laws = new Set(questions.flatMap(({ query }) => query?.laws ?? []));
  return [...laws, ...RULES.filter(([applies]) => asked.some(applies)).map(([, rule]) => rule)];
}
