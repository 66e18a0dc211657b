// For each type of question, the steps that lead from what happened to its answer.
import type { QueryEvent, QuestionType } from "@hvcr/schemas";
import { infinitiveOf, nounOf } from "./condition-claims.js";
import { listed, sentence, wordsOf } from "./grammar.js";
import type { Claim, Sentence, WorldChanges } from "./rationale.js";
import { action, caseWords, suppose, supposeToo, takeCase } from "./suppositions.js";
import type { WorldDescriber } from "./world-describer.js";

export interface Reasoning {
  steps: Sentence[];
  /** Why the steps settle the question, as a clause. */
  reason?: string;
  claims?: Claim[];
}

export const REASONING: Partial<Record<QuestionType, (describer: WorldDescriber, yes: boolean) => Reasoning>> = {
  description: () => ({ steps: [] }),
  counterfactual_reasoning: counterfactual,
  necessary_cause: necessity,
  individual_causal_effect: individualEffect,
  causality_identification: identification,
  sufficient_cause: sufficiency,
};

function imagine(describer: WorldDescriber): Sentence[] {
  const { intervention = [] } = describer.query;
  return [suppose(intervention, describer.random), ...describer.consequences(intervention)];
}

function counterfactual(describer: WorldDescriber): Reasoning {
  const { outcome, intervention = [] } = describer.query;
  const claims = describer.state(outcome, intervention, "conditional");
  return { steps: imagine(describer), reason: `${wordsOf(claims)} in that case`, claims };
}

function necessity(describer: WorldDescriber, yes: boolean): Reasoning {
  const { events = [], outcome, intervention } = describer.query;
  // The event is not as the question has it, so there is nothing to imagine away: the video itself gives the answer.
  if (!intervention) {
    const claims = events.flatMap((event) => describer.state(event, [], "past"));
    const steps = [sentence("happened", `in fact, ${wordsOf(claims)}`, claims)];
    return { steps, reason: `something that was not the case cannot have been necessary for ${infinitiveOf(outcome)}` };
  }
  const verdict = `was ${yes ? "" : "not "}${describer.random.pick(["necessary", "needed"])}`;
  return { steps: imagine(describer), reason: `${nounOf(events)} ${verdict} for ${infinitiveOf(outcome)}` };
}

function individualEffect(describer: WorldDescriber, yes: boolean): Reasoning {
  const { simulation, query, random } = describer;
  const [withAgent = [], without = []] = query.worlds;
  const steps = imagine(describer);
  if (!simulation.holds(query.outcome, withAgent)) {
    const claims = describer.state(query.outcome, withAgent, "present");
    return { steps, reason: `even with ${query.agent} there, ${wordsOf(claims)}`, claims };
  }
  steps.push(supposeToo(without.slice(-1), random), ...describer.consequences(without, withAgent));
  return { steps, reason: `${query.agent} is ${yes ? "" : "not "}needed there for ${infinitiveOf(query.outcome)}` };
}

function identification(describer: WorldDescriber): Reasoning {
  const { simulation, query, random } = describer;
  const { outcome, worlds, intervention = [] } = query;
  // The worlds come in twos: a case without the change, and then with it.
  const cases = worlds.filter((_, at) => at % 2 === 0);
  const withChange = (held: WorldChanges): WorldChanges => [...held, ...intervention];
  const witness = cases.find((held) => simulation.holds(outcome, held) !== simulation.holds(outcome, withChange(held)));
  const steps = imagine(describer);
  if (witness?.length) {
    steps.push(takeCase(witness, random), ...describer.consequences(witness));
    steps.push(supposeToo(intervention, random), ...describer.consequences(withChange(witness), witness));
  }
  const where = cases.length === 1 ? "" : witness ? " in at least one case" : " in any case";
  if (witness) return { steps, reason: `${action(intervention)} makes a difference${where}` };

  for (const held of cases.slice(1)) {
    const before = describer.state(outcome, held, "present");
    const after = describer.state(outcome, withChange(held), "present");
    const lead = `in the case in which ${caseWords(held)}`;
    if (wordsOf(before) === wordsOf(after)) {
      const claims = before.map((claim) => ({ ...claim, worlds: [held, withChange(held)] }));
      steps.push(sentence("consequence", `${lead}, ${wordsOf(claims)}, with the change or without it`, claims));
    } else {
      const text = `${lead}, ${wordsOf(before)}; with the change, ${wordsOf(after)}`;
      steps.push(sentence("consequence", text, [...before, ...after]));
    }
  }
  return { steps, reason: `${action(intervention)} does not make a difference${where}` };
}

function sufficiency(describer: WorldDescriber): Reasoning {
  const { simulation, query, random } = describer;
  const { outcome, worlds, events = [] } = query;
  const isMet = (world: WorldChanges): boolean => events.every((event) => simulation.holds(event, world));
  const stated = (asked: readonly QueryEvent[], world: WorldChanges): Claim[] =>
    asked.flatMap((event) => describer.state(event, world, "present"));

  const exception = worlds.find((world) => isMet(world) && !simulation.holds(outcome, world));
  if (exception) {
    const [cause, effect] = [stated(events, exception), stated([outcome], exception)];
    return {
      steps: exception.length > 0 ? [takeCase(exception, random), ...describer.consequences(exception)] : [],
      reason: `there is a case in which ${wordsOf(cause)}, and yet ${wordsOf(effect)}`,
      claims: [...cause, ...effect],
    };
  }
  // The case in which most objects are held shows best why the event is enough, so it is described in full.
  const hardest = worlds.findLast(isMet) ?? [];
  const steps = worlds
    .filter((world) => world !== hardest)
    .map((world) => {
      const claims = stated(isMet(world) ? [...events, outcome] : events, world);
      const text = `when ${caseWords(world)}, ${listed(claims.map(({ words }) => words))}`;
      return sentence("consequence", isMet(world) ? text : `${text}, so that case does not count`, claims);
    });
  if (hardest.length > 0) steps.push(takeCase(hardest, random), ...describer.consequences(hardest));
  return { steps, reason: `in every case that counts, ${nounOf(events)} is enough for ${infinitiveOf(outcome)}` };
}
