import type { Floor, LearnerScores } from "@hvcr/baselines";
import type { Cell } from "@hvcr/eval";
import { counted, percent, table } from "./text.js";

/** What the audit's learners get without watching, and the cues that it found, as sections of text. */
export function describeFloor({ learners, cues }: Floor): string[] {
  const all = Object.values(learners);
  const [first] = all;
  if (!first) return ["No learner was trained: that takes trajectories of two videos or families of one scenario."];
  const row = (label: string, pick: (scores: LearnerScores) => Cell | undefined): string[] => [
    label,
    ...all.map(pick).map((cell) => percent(cell?.accuracy)),
  ];
  const pairs = (label: string, pick: (scores: LearnerScores) => Cell | undefined): string[] =>
    row(`${label} (${pick(first)?.total.toLocaleString("en-US")})`, pick);
  const scenarios = Object.keys(first.byScenario).sort();
  const rows = [
    ["Learners, on unseen families", ...Object.keys(learners)],
    // With pairs, only the learner of words answers every question.
    row("yes/no questions", (scores) => (first.pairs && scores !== first ? undefined : scores.questions)),
    ...(first.pairs ? [pairs("yes/no reasoning pairs", (scores) => scores.pairs)] : []),
    ...Object.keys(first.byLevel).map((level) => pairs(`  level ${level}`, ({ byLevel }) => byLevel[level])),
    ...(scenarios.length > 1 ? scenarios : []).map((name) => pairs(`  ${name}`, ({ byScenario }) => byScenario[name])),
  ];
  if (!first.pairs) return [table(rows)];
  const found = cues.map(({ message, families }) => `  ${message} (${families} families)`);
  const heading =
    cues.length > 0
      ? `${counted(cues.length, "cue")}, where a coin gets 25% of pairs:`
      : "No single speed, distance or angle clearly beats a coin, which gets 25% of pairs. Finding one takes about 10 families.";
  return [table(rows), [heading, ...found].join("\n")];
}
