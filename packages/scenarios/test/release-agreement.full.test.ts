import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asPublished, describeScene, findScene, seeded } from "@hvcr/scenario-kit";
import pack from "@hvcr/scenarios";
import { describe, expect, test } from "vitest";
import { needsRelease, RELEASE } from "../../../test/support.js";

const FOLDERS = ["overdetermination", "switch", "late", "early", "double", "bogus"];
/** Our plans list each type's questions in the published order. */
const PLANS = {
  causality_identification: "identification",
  individual_causal_effect: "individualEffect",
  counterfactual_reasoning: "counterfactual",
  sufficient_cause: "sufficient",
  necessary_cause: "necessary",
  responsibility: "responsibility",
};
const KNOWN_DIFFERENCES = { overdetermination: ["actual_cause HP"], bogus: ["necessary_cause !Z"] };

const objectsIn = (text: string): string[] => text.match(/\w+ (?:metal|rubber) \w+/g) ?? [];
const variablesIn = (event: string | null): string => (event?.match(/\w+/g) ?? []).sort().join();

/** The variables that a published option speaks of, by the descriptions in its own file's causal graph. */
function variablesOfOption(option: string, descriptions: Record<string, string>): string {
  const named = Object.entries(descriptions).filter(([, description]) => {
    const verb = /'s collision/.test(description)
      ? /collide[sd]? with/
      : /'s motion toward/.test(description)
        ? /move[sd]? toward/
        : undefined;
    const path = /without colliding/.test(description) ? /before/ : /with colliding/.test(description) ? /after/ : /./;
    return verb?.test(option) && path.test(option) && objectsIn(description).every((name) => option.includes(name));
  });
  return named
    .map(([variable]) => variable)
    .sort()
    .join();
}

function aboutOf(type: string, entry: any): string {
  if (type === "causality_identification") return typeof entry === "string" ? `${entry} -> Y` : entry.join(" -> ");
  return type === "individual_causal_effect" ? `${entry.force} / ${entry.agent}` : entry;
}

describe.skipIf(!RELEASE)(needsRelease("answers against the published ones"), () => {
  test.each(FOLDERS)("%s agrees, apart from the documented differences", async (folder) => {
    const scenario = asPublished(pack.scenarios[FOLDERS.indexOf(folder)]);
    const { questions } = describeScene(await findScene(scenario, { random: seeded("1") }), seeded("1"));
    for (const number of ["00001", "00002", "00003"]) {
      const file = JSON.parse(
        readFileSync(join(RELEASE, "synthetic", folder, "basic/questions", `questions_${number}.json`), "utf8"),
      );
      const published = (type: string) => file.qa_pairs.filter(({ question_type }) => question_type === type);
      expect(questions).toHaveLength(file.qa_pairs.length);
      const differences: string[] = [];

      for (const [type, field] of Object.entries(PLANS)) {
        expect(scenario.plan[field]).toHaveLength(published(type).length);
        for (const [index, entry] of scenario.plan[field].entries()) {
          const ours = questions.find((question) => question.type === type && question.about === aboutOf(type, entry));
          if (ours.options[ours.answer[0].charCodeAt(0) - 65] !== published(type)[index].answer)
            differences.push(`${type} ${ours.about}`);
        }
      }
      for (const type of ["causal_attribution", "actual_cause"]) {
        const [{ options, answer }] = published(type);
        const ours = questions.find((question) => question.type === type);
        for (const [key, indices] of Object.entries<number[]>(Array.isArray(answer) ? { answer } : answer)) {
          const theirs = indices.map((index) => variablesOfOption(options[index], file.causal_graph.variables));
          const mine = (ours.answersByDefinition?.[key] ?? ours.answer).map((letter) =>
            variablesIn(ours.optionEvents[letter.charCodeAt(0) - 65]),
          );
          if (theirs.sort().join(" ") !== mine.sort().join(" ")) differences.push(`${type} ${key}`);
        }
      }
      expect(differences).toEqual(KNOWN_DIFFERENCES[folder] ?? []);
    }
  });
});
