import { type Random, subsetsOf } from "@hvcr/scenario-kit";
import type { Circuit } from "../circuit-model.js";
import { launchedRoles } from "../legs.js";
import {
  type CircuitQuestion,
  counterfactual,
  description,
  identification,
  individualEffect,
  judgment,
  movingRoles,
  necessary,
  sufficient,
} from "../questions.js";

type Siblings = readonly [Circuit, Circuit];

const QUESTIONS = 12;
const PAIRS = 5;
/** A viewer can go through eight cases, and hardly more. */
const MOST_HELD = 3;

/**
 * About twelve questions for a family. A pair has a Yes and a No by nature. Invariants are taken two at a time, a Yes with
 * a No of the same type, and of the same form where there is one. So every type is balanced, and words alone tell little.
 */
export function chooseQuestions(siblings: Siblings, random: Random): CircuitQuestion[] {
  const candidates = random.shuffle(simulatedCandidates(siblings[0]));
  const verdicts = new Map<CircuitQuestion, string>();
  const verdict = (question: CircuitQuestion): string => {
    if (!verdicts.has(question)) verdicts.set(question, siblings.map((circuit) => question.answer(circuit)).join());
    return verdicts.get(question) as string;
  };
  const isPair = (question: CircuitQuestion): boolean => ["true,false", "false,true"].includes(verdict(question));
  const couple = (among: readonly CircuitQuestion[]): CircuitQuestion[] => {
    const noes = among.filter((question) => verdict(question) === "false,false");
    const yeses = among.filter((question) => verdict(question) === "true,true");
    const yes = yeses.find(({ form }) => noes.some((no) => no.form === form)) ?? yeses[0];
    const no = noes.find(({ form }) => form === yes?.form) ?? noes[0];
    return yes && no ? [yes, no] : [];
  };
  const byType = random
    .shuffle([...new Set(candidates.map(({ type }) => type))])
    .map((type) => candidates.filter((each) => each.type === type));

  // One of each type first, then second ones.
  const pairs = [0, 1].flatMap((round) => byType.flatMap((among) => among.filter(isPair)[round] ?? [])).slice(0, PAIRS);
  const chosen = [...pairs, ...couple(random.shuffle(siblings[0].legs.map(description)))];
  const couples = random.shuffle(byType).map(couple);

  // Crediting a mover would contradict an answer that it makes no difference.
  const idle = [...pairs, ...couples.flat()].filter(
    (each) => each.type === "identification" && verdict(each) !== "true,true",
  );
  const moving = siblings.map(movingRoles).reduce((these, those) => these.filter((role) => those.includes(role)));
  const judged = (type: Parameters<typeof judgment>[0]): CircuitQuestion[] =>
    random
      .shuffle(moving)
      .map((role) => judgment(type, role))
      .filter((question) => {
        const answers = siblings.map((circuit) => question.answer(circuit));
        const contradicted = siblings.some(
          (circuit, at) => answers[at] && idle.some((each) => each.role === question.role && !each.answer(circuit)),
        );
        return !answers.includes(undefined) && !contradicted;
      });
  const options = judged(random.pick(["attribution", "actualCause"] as const));
  const isAskable = options.length > 1 && siblings.every((circuit) => options.some((option) => option.answer(circuit)));

  const responsibility = judged("responsibility");
  const extras = [
    ...couples,
    responsibility.some(isPair) ? responsibility.filter(isPair).slice(0, 1) : couple(responsibility),
  ];
  for (const extra of random.shuffle(extras))
    if (chosen.length + Number(isAskable) < QUESTIONS - 1) chosen.push(...extra);
  return isAskable ? [...chosen, ...options] : chosen;
}

/** Every mover is a candidate, and so is every bystander. */
function simulatedCandidates(circuit: Circuit): CircuitQuestion[] {
  const roles = [...Object.keys(circuit.diagram.paths), ...circuit.bystanders];
  const launched = [...launchedRoles(circuit.legs), ...circuit.bystanders];
  const ranges = (role: string): string[][] =>
    subsetsOf(launched.filter((other) => other !== role)).filter(({ length }) => length > 0 && length <= MOST_HELD);
  return [
    ...roles.flatMap((role, at) => [
      counterfactual([role]),
      ...roles.slice(0, at).map((other) => counterfactual([role, other])),
    ]),
    ...movingRoles(circuit).flatMap((role) => [
      necessary(role),
      ...ranges(role).map((range) => identification(role, range)),
    ]),
    ...launched.flatMap((role) => ranges(role).map((range) => sufficient(role, range))),
    ...launched.flatMap((held) =>
      launched
        .filter((agent) => agent !== held)
        .flatMap((agent) => [true, false].map((moved) => individualEffect(held, agent, moved))),
    ),
  ];
}
