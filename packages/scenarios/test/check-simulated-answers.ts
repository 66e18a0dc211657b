// Holds each simulated answer to the known one, and each twin world to a simulation of its own.
import { conditionHolds, loadSimulator } from "@hvcr/physics-sim";
import { asPublished, describeScene, findScenes, seeded, siblingsOf } from "@hvcr/scenario-kit";
import pack from "@hvcr/scenarios";
import { expect } from "vitest";
import { namesOf } from "../../../test/names-of.js";
import { knownAnswer, shorthand } from "./known-answers.js";

/** Each scenario of a world alone, and each of its contrast families. */
export const familiesIn = (wanted: string) =>
  [...pack.scenarios, ...pack.extras]
    .filter(({ world = "table" }) => world === wanted)
    .flatMap((scenario) => [
      { name: scenario.id, subjects: [{ scenario: asPublished(scenario) }] },
      ...scenario.contrasts.map((contrast) => ({
        name: `${scenario.id}/${contrast.id}`,
        subjects: siblingsOf(scenario, contrast),
      })),
    ]);

export async function checkSimulatedAnswers({ name, subjects }) {
  const simulator = await loadSimulator();
  const { scenes } = await findScenes(subjects, { random: seeded(name), setting: "one-moving" });
  for (const [sibling, accepted] of scenes.entries()) {
    const { scene, roles, scenario } = accepted;
    const situation = [scenario.id, subjects[sibling].variant ?? []].flat().join("/");
    const { questions, worlds, twinNetwork } = describeScene(accepted, seeded(name));
    const simulated = questions.filter(({ basis }) => basis === "simulated");
    // Where the threat would have missed, nothing is enough to stop it.
    const types = scenario.id === "bogus-preemption" ? 4 : 5;
    expect(new Set(simulated.map(({ type }) => type)).size).toBeGreaterThanOrEqual(
      scenario.questionStyle === "paper" ? 3 : types,
    );
    for (const { question, options, answer, query } of simulated) {
      const agent = Object.keys(roles).find((role) => roles[role] === namesOf(scene)[query.agent]);
      const asked = shorthand(query, agent);
      expect.soft(options["AB".indexOf(answer[0])], `${situation}: ${asked}`).toBe(knownAnswer(situation, asked));
      const spokenOf = JSON.stringify([query.intervention, query.mayBeHeld, query.agent]);
      for (const object of Object.keys(namesOf(scene)).filter((each) => spokenOf.includes(each)))
        expect(question.toLowerCase()).toContain(object);
    }
    for (const [index, { values }] of [twinNetwork.factual, ...twinNetwork.counterfactuals].entries()) {
      const rollout = simulator(scene, { interventions: worlds[index].changes, names: roles });
      for (const variable of Object.keys(scenario.model.variables))
        expect(values[variable], `${variable}: ${worlds[index].staging}`).toBe(
          Number(conditionHolds(scenario.variables[variable].happens, rollout)),
        );
    }
  }
}
