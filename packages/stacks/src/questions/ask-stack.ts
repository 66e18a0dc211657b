import {
  askQuery,
  type CausalQuestion,
  moduleOf,
  Planner,
  type QueryDraft,
  type Verdict,
  type WorldReader,
} from "@hvcr/qa-templates";
import type { Consensus, ModelDocument, PresetQuestion } from "@hvcr/scenario-kit";
import type { ObjectId, Random } from "@hvcr/schemas";
import { nameStructure } from "../causes/name-structure.js";
import { LAWS_IN_WORDS } from "../laws.js";
import type { Stack } from "../search/accept-stack.js";
import type { Reliance, Worlds } from "../worlds/worlds.js";
import { chooseYesNo } from "./choose-yes-no.js";
import { byName, falls, isThere, readerOf, removing } from "./events.js";
import { judgedQueries } from "./judged-queries.js";
import type { SetQuestion } from "./set-questions.js";

/** The `structure` of a question about a block whose fate is none of the textbook's, or is not known to be steady. */
const OTHER = "other";

/** A stack's questions, and all that their answers and their structures rest on. */
export function askStack(
  stack: Stack,
  model: ModelDocument,
  consensus: Consensus | undefined,
  random: Random,
): { questions: PresetQuestion[]; reliances: Reliance[] } {
  const { worlds, focus, sets } = stack;
  const structures = worlds.blocks
    .flatMap((block) => nameStructure(worlds, block) ?? [])
    .filter(
      ({ reliances }) => reliances.every(({ removed }) => worlds.isReplayed(removed)) && worlds.areSound(reliances),
    );
  const asked: { question: PresetQuestion; reliances: Reliance[] }[] = [];

  function ask(query: QueryDraft, answer: WorldReader | Verdict, reliances: Reliance[], block?: ObjectId): void {
    const { about, ...question } = askQuery(
      { ...query, laws: LAWS_IN_WORDS },
      answer,
      random.fork(asked.length),
    ) as CausalQuestion;
    const structure =
      block === undefined ? undefined : (structures.find((each) => each.block === block)?.name ?? OTHER);
    const format = query.options ? "multi_choice" : "yes_no";
    asked.push({ question: { ...question, format, structure, margin: worlds.margin(reliances) }, reliances });
  }

  const holds = readerOf(worlds);
  for (const set of sets)
    ask(setQuery(worlds, set), holds, set.reliances, set.kind === "saving" ? set.subjects[0] : undefined);
  for (const { query, block, reliances } of chooseYesNo(stack, random.fork("yes-no")))
    ask(query, holds, reliances, block);
  const planner = new Planner({ model, consensus, entities: {}, phrases: {}, plan: {} });
  for (const query of judgedQueries(stack, consensus, random.fork("judged")))
    ask(query, moduleOf(query.type).judge?.(query, planner) as Verdict, focus.reliances, focus.block);

  return {
    questions: random
      .fork("order")
      .shuffle(asked)
      .map(({ question }) => question),
    reliances: [...asked, ...structures].flatMap(({ reliances }) => reliances),
  };
}

function setQuery(worlds: Worlds, { kind, subjects, options }: SetQuestion): QueryDraft {
  const offered = byName(worlds, options);
  if (kind === "saving")
    return {
      type: "necessary_cause",
      outcome: falls(worlds, subjects[0] as ObjectId),
      options: [...offered.map((thing) => [isThere(worlds, thing)]), null],
    };
  return {
    type: "counterfactual_reasoning",
    events: byName(worlds, subjects).map((thing) => isThere(worlds, thing)),
    intervention: removing(worlds, subjects),
    // A query has one outcome. Here it only says what kind of event the options are.
    outcome: falls(worlds, offered[0] as ObjectId),
    options: [...offered.map((block) => [falls(worlds, block)]), null],
  };
}
